import { navigate } from "../../platform/router";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/display/Icon";
import { worldInHand, writingWorld } from "./worldInHand";
import "./IdeaInvitation.css";

/** The way to Start from an idea, or back to the world that is being written. */
export function IdeaInvitation() {
  const { standing, report } = worldInHand() ?? {};
  const title = report?.title || standing?.title;
  const state = report ? "is ready" : writingWorld.value ? "is being written" : "is not finished yet";
  const held = standing ?? report;
  return (
    <div class={held ? "idea-invitation row" : "idea-invitation idea-invitation-idle row"}>
      <Icon name="spark" />
      <p class="grow" dir="auto">
        {held
          ? `${title ? `“${title}”` : "Your world"} ${state}.`
          : "One sentence is enough for a world of your own."}
      </p>
      <Button onClick={() => navigate({ screen: "idea" })}>{held ? "Show it" : "Start from an idea"}</Button>
    </div>
  );
}
