import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./Field.css";

export interface FieldText {
  label: string;
  hint?: ComponentChildren;
  error?: string | undefined;
}

interface ControlProps {
  id: string;
  class: string;
  "aria-describedby": string | undefined;
  "aria-invalid": boolean;
}

/** A label, hint and error around any control, which spreads the props that it is given. */
export function Field({
  label,
  hint,
  error,
  children,
}: FieldText & { children: (control: ControlProps) => ComponentChildren }) {
  const id = useId();
  const note = error || hint;
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      {children({
        id,
        class: "field-control",
        "aria-describedby": note ? `${id}-note` : undefined,
        "aria-invalid": Boolean(error),
      })}
      {note && (
        <p id={`${id}-note`} class={error ? "field-note field-error" : "field-note"}>
          {note}
        </p>
      )}
    </div>
  );
}
