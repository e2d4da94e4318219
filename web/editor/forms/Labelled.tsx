import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { FieldProps } from "./field";
import "../../ui/Field.css";

type Text = Pick<FieldProps, "label" | "inline"> & Partial<Pick<FieldProps, "hint" | "error">>;

export interface ControlProps {
  id: string;
  class: string;
  "aria-describedby": string | undefined;
  "aria-invalid": boolean;
}

interface Props extends Text {
  /** Something small for the end of the label's line, such as a counter. */
  aside?: ComponentChildren;
  children: (control: ControlProps) => ComponentChildren;
}

/** A label and a note around one control, or only around it for a screen reader when it is in a sentence. */
export function Labelled({ label, hint, error, inline, aside, children }: Props) {
  const id = useId();
  const note = error || (inline ? undefined : hint);
  return (
    <div class="field">
      <div class={inline ? "visually-hidden" : "control-head"}>
        <label class="field-label" for={id}>
          {label}
        </label>
        {aside}
      </div>
      {children({
        id,
        class: "field-control",
        "aria-describedby": note ? `${id}-note` : undefined,
        "aria-invalid": Boolean(error),
      })}
      {note && (
        <p id={`${id}-note`} class={inline ? "visually-hidden" : `field-note ${error ? "field-error" : ""}`}>
          {note}
        </p>
      )}
    </div>
  );
}

/** A heading and a note over several controls. */
export function Grouped({ label, hint, error, children }: Text & { children: ComponentChildren }) {
  return (
    <fieldset class="control-group">
      <legend class="field-label">{label}</legend>
      {hint && <p class="field-note">{hint}</p>}
      {children}
      {error && <p class="field-note field-error">{error}</p>}
    </fieldset>
  );
}
