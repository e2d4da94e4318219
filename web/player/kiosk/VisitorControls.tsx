import { Button } from "../../ui/controls/Button";
import { usePlay } from "../play/usePlay";
import { offerToStartOver, startOver } from "./visit";

/** A visitor's one way out of a story. It asks first, unless the story has ended. */
export function StartOverButton() {
  const { ending } = usePlay().view;
  return (
    <Button
      size="small"
      icon="refresh"
      class="play-bar-leave"
      onClick={ending ? startOver : offerToStartOver}
    >
      Start over
    </Button>
  );
}

/** Takes the place of the text box where the Scene tab is folded away, since that has every other action. */
export function MoreActions() {
  const { openTab } = usePlay();
  return (
    <Button icon="compass" onClick={() => openTab("scene")}>
      More things to do
    </Button>
  );
}
