import type { Preset } from "../../generated/protocol";
import { storyteller } from "../../platform/engine/storyteller";
import { Disclosure } from "../../ui/controls/Disclosure";
import { NumberField } from "../../ui/controls/NumberField";
import { ExtraFields } from "./ExtraFields";
import "./SamplerFields.css";

const SAMPLERS = [
  { name: "top_p", label: "Top P", min: 0, max: 1 },
  { name: "top_k", label: "Top K", min: 0, max: 1000, whole: true },
  { name: "min_p", label: "Min P", min: 0, max: 1 },
  { name: "repetition_penalty", label: "Repetition penalty", min: 0.5, max: 2 },
  { name: "frequency_penalty", label: "Frequency penalty", min: -2, max: 2 },
  { name: "presence_penalty", label: "Presence penalty", min: -2, max: 2 },
] as const;

/** The samplers that this provider takes, and the player's own fields. */
export function SamplerFields({ preset }: { preset: Preset }) {
  const taken = SAMPLERS.filter(({ name }) => preset.samplers?.includes(name));
  return (
    <Disclosure summary={taken.length > 0 ? "Samplers and extra fields" : "Extra fields"}>
      <div class="stack">
        {taken.length > 0 && (
          <>
            <p class="field-note">Samplers apply to narration only. An empty one is left to the server.</p>
            <div class="sampler-fields">
              {taken.map(({ name, ...field }) => (
                <NumberField
                  key={name}
                  {...field}
                  placeholder={`${field.min} to ${field.max}`}
                  value={storyteller.current.value[name] ?? undefined}
                  onValue={(value) => storyteller.change({ [name]: value })}
                />
              ))}
            </div>
          </>
        )}
        <ExtraFields />
      </div>
    </Disclosure>
  );
}
