import { useId } from "preact/hooks";
import type { SheetTrait } from "../../generated/protocol";
import { Chip } from "../../ui/display/Chip";
import { usePlay } from "../play/usePlay";
import "./TraitRow.css";

/** A trait, with a switch if the player may turn it on and off. */
export function TraitRow({ trait }: { trait: SheetTrait }) {
  const { act, busy } = usePlay();
  const id = useId();
  const { name, description, state, changes, note } = trait;
  // Authors often spell the numbers out in the description already.
  const unsaid = changes.filter((change) => !description.includes(change));
  return (
    <li class="trait-row" data-state={state}>
      <div class="grow" dir="auto">
        <p class="cluster">
          <strong id={id}>{name}</strong>
          {state === "waiting" && <Chip tone="warn">Not in effect</Chip>}
          {unsaid.map((change) => (
            <Chip key={change} tone={state !== "on" ? "neutral" : change.startsWith("+") ? "good" : "bad"}>
              {change}
            </Chip>
          ))}
        </p>
        {description && <p class="muted">{description}</p>}
        {note && (
          <p id={`${id}-note`} class="trait-note small-note">
            {note}
          </p>
        )}
      </div>
      {trait.switchable && (
        <button
          type="button"
          class="trait-switch"
          role="switch"
          aria-checked={state !== "off"}
          aria-labelledby={id}
          aria-describedby={note ? `${id}-note` : undefined}
          aria-disabled={busy || !trait.switch}
          onClick={() => trait.switch && act(trait.switch, { stay: true })}
        >
          <span />
        </button>
      )}
    </li>
  );
}
