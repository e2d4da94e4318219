import { Checkbox } from "../../ui/controls/Checkbox";
import { Field } from "../../ui/controls/Field";
import { Select } from "../../ui/controls/Select";
import { rowsAt } from "../draft/data";
import { optionLabel } from "../layout/wording";
import type { FieldProps } from "./field";
import { Grouped } from "./Grouped";

/** One of a fixed set of words, or yes, no and either. */
export function Choice(field: FieldProps) {
  const { model, name, node, value, set } = field;
  const words = [...(node.nullable ? ["null"] : []), ...(node.enum ?? ["true", "false"])];
  return (
    <Field {...field}>
      {(control) => (
        <Select
          {...control}
          value={String(value ?? null)}
          options={words.map((word) => [word, optionLabel(model, name, word, field.inline)])}
          onValue={(word) => set(node.enum && word !== "null" ? word : JSON.parse(word))}
        />
      )}
    </Field>
  );
}

export function Switch(field: FieldProps) {
  const { label, hint, error, value, set, inline } = field;
  if (inline) return <Choice {...field} />;
  const note = error ? <span class="field-error">{error}</span> : hint;
  return <Checkbox label={label} hint={note} checked={value === true} onValue={(on) => set(on)} />;
}

/** Any number of a fixed set of words. */
export function Choices(field: FieldProps) {
  const { model, name, node, value, set } = field;
  const chosen = rowsAt<string>(value, []);
  const words = node.items?.enum ?? [];
  return (
    <Grouped {...field}>
      <div class="form-grid control-ticks">
        {words.map((word) => (
          <Checkbox
            key={word}
            label={optionLabel(model, name, word)}
            checked={chosen.includes(word)}
            onValue={(on) => set(words.filter((other) => (other === word ? on : chosen.includes(other))))}
          />
        ))}
      </div>
    </Grouped>
  );
}

export function Colour(field: FieldProps) {
  return (
    <Field {...field}>
      {(control) => (
        <input
          {...control}
          type="color"
          value={String(field.value)}
          onInput={(event) => field.set(event.currentTarget.value, { typing: true })}
        />
      )}
    </Field>
  );
}
