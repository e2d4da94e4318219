import type { SheetMeter } from "../../generated/protocol";
import { printed } from "../dice/numbers";
import "./MeterRow.css";

/** A tracker, or the way to the next level, as a bar. */
export function MeterRow({ meter, level = false }: { meter: SheetMeter; level?: boolean }) {
  const { name, description, value, goal, percent, word, note, pips } = meter;
  const amount = printed(value);
  return (
    <div class={level ? "meter-row meter-level" : "meter-row"}>
      <p class="meter-head" aria-hidden="true">
        <strong dir="auto">{level ? word : name}</strong>
        <span class="meter-word small-note" dir="auto">
          {level ? name : word}
        </span>
        <span class="meter-amount small-note">
          <b>{amount}</b>
          {goal !== null && ` / ${goal}`}
        </span>
      </p>
      {/* biome-ignore lint/a11y/useSemanticElements: a meter element cannot be drawn as pips */}
      <div
        class="meter-bar"
        role="meter"
        aria-label={name}
        aria-valuenow={percent}
        aria-valuetext={[goal === null ? amount : `${amount} of ${goal}`, word].filter(Boolean).join(", ")}
      >
        {Array.from({ length: pips || 1 }, (_, pip) => (
          <span key={pip}>
            <span style={{ width: `${pips ? (pip < value ? 100 : 0) : percent}%` }} />
          </span>
        ))}
      </div>
      {(description || note) && (
        <p class="meter-note">
          {description && <span dir="auto">{description}</span>} {note && <span dir="auto">{note}</span>}
        </p>
      )}
    </div>
  );
}
