import type { Roll } from "../../generated/protocol";
import { Icon } from "../../ui/Icon";
import { usePlay } from "../play/usePlay";
import { signed } from "./signed";
import { Tray } from "./Tray";
import { useThrow } from "./useThrow";
import { checkName, exactly, roller, sum } from "./wording";
import "./RollResult.css";

/** A finished roll in the story. It is the `index`th of the turn with this number. */
export function RollResult({ roll, turn, index }: { roll: Roll; turn: number; index: number }) {
  const { view } = usePlay();
  const thrown = useThrow(roll, turn, index);
  const bought = roll.success && roll.total < roll.target;
  const unlisted = roll.boosts.filter((boost) => !roll.lines.some((line) => line.label === boost));
  const notes = [
    roll.discarded.length > 0 && `The other roll was ${sum(roll.discarded)}`,
    <span key="odds" title={exactly(roll.odds)}>
      {roll.odds.percent}% chance
    </span>,
  ];
  return (
    <figure
      class="roll-result"
      aria-label={checkName(roll)}
      data-tone={roll.success ? "good" : "bad"}
      {...thrown}
    >
      <Tray roll={roll} />
      <div class="roll-result-text">
        <p dir="auto">
          <strong>{[roller(roll, view), roll.skill || "Check"].filter(Boolean).join(": ")}</strong>{" "}
          {roll.difficulty && <span class="eyebrow">{roll.difficulty}</span>}{" "}
          {roll.purpose && <em>{roll.purpose}</em>}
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
          {notes.filter(Boolean).map((note, at) => (
            <span key={at}>{note} </span>
          ))}
        </p>
      </div>
      <p class="roll-result-verdict roll-late">
        <strong>{bought ? "Sure success" : roll.success ? "Success" : "Failure"}</strong>{" "}
        <span>
          {roll.total} against {roll.target}
        </span>
      </p>
    </figure>
  );
}
