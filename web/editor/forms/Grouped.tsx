import type { ComponentChildren } from "preact";
import type { FieldText } from "../../ui/controls/Field";
import "../../ui/controls/Field.css";

/** A heading and a note over several controls. */
export function Grouped({ label, hint, error, children }: FieldText & { children: ComponentChildren }) {
  return (
    <fieldset class="control-group">
      <legend class="field-label">{label}</legend>
      {hint && <p class="field-note">{hint}</p>}
      {children}
      {error && <p class="field-note field-error">{error}</p>}
    </fieldset>
  );
}
