import type { Choice } from "../../generated/protocol";
import { Button, type ButtonProps } from "../../ui/controls/Button";
import { Icon } from "../../ui/display/Icon";
import { usePlay } from "./usePlay";
import "./ChoiceButton.css";

interface Props extends ButtonProps {
  choice: Choice;
  /** Keeps a phone's sheet open. */
  stay?: boolean;
}

/** A button that plays a choice, with its odds if it rolls. Children replace the choice's own label. */
export function ChoiceButton({ choice, stay, children, class: extra = "", ...button }: Props) {
  const { act, busy, view, playthrough } = usePlay();
  // A skill that is the button's own label is not said twice.
  const check = choice.check.split(" · ").filter((part) => part && (children || part !== choice.label));
  // `aria-disabled`, unlike `disabled`, keeps the keyboard's place while a turn is played.
  return (
    <Button
      size="small"
      class={`choice-button ${extra}`}
      aria-disabled={busy || view.ending !== null}
      data-steady={(playthrough.steady.value && !view.ending && !button["aria-disabled"]) || undefined}
      onClick={() => act(choice, { stay })}
      {...button}
    >
      {children ?? <span dir="auto">{choice.label}</span>}
      {choice.cost && (
        <span class="choice-cost" data-short={choice.too_costly || undefined}>
          {choice.too_costly ? `needs ${choice.cost}` : choice.cost}
        </span>
      )}
      {choice.odds && (
        <span class="choice-odds">
          <Icon name="dice" />
          {check.map((part) => `${part} · `).join("")}
          {choice.odds.percent}%
        </span>
      )}
    </Button>
  );
}
