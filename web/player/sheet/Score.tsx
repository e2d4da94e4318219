import type { SheetScore } from "../../generated/protocol";
import { Icon } from "../../ui/display/Icon";
import { added, printed, signed } from "../dice/numbers";
import "./Score.css";

interface Props {
  score: SheetScore;
  form: "tile" | "row";
  onOpen: () => void;
}

/** A stat or a skill as "5 +2". Pressing it shows where the numbers come from, and offers a roll. */
export function Score({ score, form, onOpen }: Props) {
  const { name, value, note, gear, roll, description } = score;
  const extra = added(gear);
  const content = (
    <>
      <span class="score-name" dir="auto">
        {name}
      </span>{" "}
      <span class="score-value">
        {printed(value)}
        {extra !== 0 && (
          <span class="score-gear" data-tone={extra < 0 ? "bad" : "good"} title="From equipped items">
            {" "}
            {signed(extra)}
            <span class="visually-hidden"> from equipped items</span>
          </span>
        )}
      </span>{" "}
      {note && (
        <span class="score-note" dir="auto">
          {note}
        </span>
      )}
      {roll && <Icon name="dice" />}
    </>
  );
  return roll || description || gear.length > 0 ? (
    <button type="button" class={`score score-${form}`} aria-haspopup="dialog" onClick={onOpen}>
      {content}
    </button>
  ) : (
    <div class={`score score-${form}`}>{content}</div>
  );
}
