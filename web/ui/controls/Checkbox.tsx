import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./Checkbox.css";

interface Props {
  label: string;
  hint?: ComponentChildren;
  checked: boolean;
  disabled?: boolean;
  onValue: (checked: boolean) => void;
}

export function Checkbox({ label, hint, onValue, ...rest }: Props) {
  const id = useId();
  return (
    <div class="checkbox">
      <input
        id={id}
        type="checkbox"
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onValue(event.currentTarget.checked)}
        {...rest}
      />
      <label for={id}>{label}</label>
      {hint && (
        <p class="small-note" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}
