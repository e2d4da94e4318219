import type { ExitView } from "../../generated/protocol";
import { duration } from "../../ui/display/duration";
import { Icon } from "../../ui/display/Icon";
import { ChoiceButton } from "../play/ChoiceButton";
import { usePlay } from "../play/usePlay";
import "./ExitButton.css";

export function ExitButton({ exit }: { exit: ExitView }) {
  const { view } = usePlay();
  const facts = [
    exit.direction,
    exit.minutes > 0 && duration(exit.minutes),
    exit.locked ? "locked" : !exit.visited && "unexplored",
  ];
  return (
    <ChoiceButton
      choice={exit.go}
      class="exit-button"
      size="medium"
      icon={exit.locked ? "lock" : undefined}
      disabled={exit.locked && Boolean(view.fight)}
    >
      <span class="exit-name" dir="auto">
        {exit.name}
      </span>
      <span class="exit-facts fine-print">{facts.filter(Boolean).join(" · ")}</span>
      <Icon name="right" />
    </ChoiceButton>
  );
}
