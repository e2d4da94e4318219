import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./Field.css";

export interface FieldText {
  label: string;
  hint?: ComponentChildren;
  error?: string | undefined;
}

export interface ControlProps {
  id: string;
  class: string;
  "aria-describedby": string | undefined;
  "aria-invalid": boolean;
}

interface Props extends FieldText {
  /** The control is part of a sentence, so its label and error are only for screen readers, and it has no hint. */
  inline?: boolean;
  /** Something small for the end of the label's line, such as a counter. */
  aside?: ComponentChildren;
  children: (control: ControlProps) => ComponentChildren;
}

/** A label, hint and error around any control, which spreads the props that it is given. */
export function Field({ label, hint, error, inline, aside, children }: Props) {
  const id = useId();
  const note = error || (inline ? undefined : hint);
  return (
    <div class="field column">
      <div class={inline ? "visually-hidden" : "field-head"}>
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
