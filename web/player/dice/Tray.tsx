import type { Roll } from "../../generated/protocol";
import { Die } from "./Die";

/** A check's dice. Each new throw is drawn afresh, so that it tumbles. */
export function Tray({ roll }: { roll: Roll }) {
  return (
    <div key={`${roll.dice}/${roll.discarded}`} class="roll-tray row">
      {Array.from({ length: Math.min(roll.dice_count, 2) }, (_, index) => (
        <Die key={index} sides={roll.sides} value={roll.dice[index]} />
      ))}
    </div>
  );
}
