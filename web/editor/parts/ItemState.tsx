import { Field } from "../../ui/controls/Field";
import { Select } from "../../ui/controls/Select";
import type { FieldProps } from "../forms/field";
import { TextControl } from "../forms/TextControl";
import { statesOf } from "../layout/offers";
import { sentenceCase } from "../layout/wording";

/** The State that copies start in. For a container or a light it is one of the words that the rules know. */
export function ItemState(field: FieldProps) {
  const { owner, value, set } = field;
  const known = statesOf(owner);
  if (known.length === 0) return <TextControl {...field} />;
  const lidded = owner.holds === "in";
  const keyed = lidded && Boolean(owner.key);
  const state = String(value || (keyed ? "locked" : ""));
  const none: [string, string][] = keyed ? [] : [["", lidded ? "No lid: always open" : "Always lit"]];
  const words = [...new Set([...known, state])].filter(Boolean);
  return (
    <Field {...field} hint="How each copy starts.">
      {(control) => (
        <Select
          {...control}
          value={state}
          options={[...none, ...words.map((word): [string, string] => [word, sentenceCase(word)])]}
          onValue={(word) => set(word || null)}
        />
      )}
    </Field>
  );
}
