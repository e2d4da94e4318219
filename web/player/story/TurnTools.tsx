import type { PassageView } from "../../generated/protocol";
import { visiting } from "../../platform/kiosk";
import { Button } from "../../ui/controls/Button";
import type { IconName } from "../../ui/display/Icon";
import { describeCost } from "../inspector/describeCost";
import { usePlay } from "../play/usePlay";
import { editPassage } from "./rewriting";
import "./TurnTools.css";

/** Second thoughts about the latest turn, who told it, and what it cost. */
export function TurnTools({ passage }: { passage: PassageView }) {
  const play = usePlay();
  const { order, screen } = play;
  const busy = play.playthrough.busy.value;
  const steady = play.playthrough.steady.value || undefined;
  const { redo } = screen;
  const reworkable = !passage.fixed && !visiting();
  const tool = (label: string, icon: IconName, use: () => unknown) => (
    <Button
      size="small"
      variant="quiet"
      icon={icon}
      aria-disabled={busy}
      data-steady={steady}
      onClick={() => busy || use()}
    >
      {label}
    </Button>
  );
  return (
    <div class="turn-tools row">
      {passage.number > 0 && tool("Undo", "undo", () => order({ type: "undo" }))}
      {redo !== null && tool("Redo", "forward", () => order({ type: "go_to", turn: redo }))}
      {reworkable && tool("Regenerate", "refresh", () => order({ type: "regenerate", turn: passage.turn }))}
      {reworkable && tool("Edit", "edit", () => editPassage(play, passage))}
      <span>
        {passage.correction
          ? "Your own change"
          : passage.edited
            ? "Edited by you"
            : passage.teller === "builtin"
              ? passage.number > 0
                ? "Built-in storyteller"
                : "The opening"
              : "Told by a model"}
      </span>
      {screen.cost && !visiting() && (
        <p class="turn-cost">
          {passage.cost && `This turn ${describeCost(passage.cost)} · `}This journey{" "}
          {describeCost(screen.cost)}
        </p>
      )}
    </div>
  );
}
