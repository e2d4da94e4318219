import type { PassageView, Roll } from "../../generated/protocol";
import { Icon } from "../../ui/display/Icon";
import { usePlay } from "../play/usePlay";
import { signed, sum } from "./numbers";
import { Tray } from "./Tray";
import { useThrow } from "./useThrow";
import { checkName, exactly, purpose, roller } from "./wording";
import "./RollResult.css";

interface Props {
  roll: Roll;
  turn: Pick<PassageView, "number" | "input">;
  /** Its place among the turn's rolls. */
  index: number;
}

/** A finished roll in the story. */
export function RollResult({ roll, turn, index }: Props) {
  const { view } = usePlay();
  const thrown = useThrow(roll, turn.number, index);
  const bought = roll.success && roll.total < roll.target;
  const stake = roll.success ? roll.if_success : roll.if_failure;
  const unlisted = roll.boosts.filter((boost) => !roll.lines.some((line) => line.label === boost));
  return (
    <figure
      class="raised roll-result"
      aria-label={checkName(roll)}
      data-tone={roll.success ? "good" : "bad"}
      {...thrown}
    >
      <Tray roll={roll} />
      <div class="roll-result-text">
        <p>
          <strong>{[roller(roll, view), roll.skill || "Check"].filter(Boolean).join(": ")}</strong>{" "}
          <em>{purpose(roll, turn.input)}</em>{" "}
          {roll.difficulty && <span class="eyebrow">{roll.difficulty}</span>}
        </p>
        <p class="roll-result-lines roll-late">
          <span>
            Dice <b>{sum(roll.dice)}</b>
          </span>{" "}
          {roll.lines.map(({ label, amount }, at) => (
            <span key={at}>
              <bdi>{label}</bdi> <b>{signed(amount)}</b>{" "}
            </span>
          ))}
          {unlisted.map((boost) => (
            <span key={boost} class="roll-result-boost">
              <Icon name="spark" /> <bdi>{boost}</bdi>{" "}
            </span>
          ))}
          {roll.discarded.length > 0 && <span>The other roll was {sum(roll.discarded)} </span>}
          <span title={exactly(roll.odds)}>{roll.odds.percent}% chance</span>
        </p>
      </div>
      <p class="roll-result-verdict roll-late column">
        <strong>{bought ? "Sure success" : roll.success ? "Success" : "Failure"}</strong>{" "}
        <span>
          {roll.total} against {roll.target}
        </span>
      </p>
      {stake && (
        <p class="roll-result-stake roll-late" dir="auto">
          {stake}
        </p>
      )}
    </figure>
  );
}
