import { useId } from "preact/hooks";
import "./Field.css";
import "./Segmented.css";

interface Props<Value extends string | number> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string }[];
  onValue: (value: Value) => void;
}

/** A choice between a few short options, all in view: radio buttons drawn as one bar. */
export function Segmented<Value extends string | number>({ label, value, options, onValue }: Props<Value>) {
  const name = useId();
  return (
    <fieldset>
      <legend class="field-label">{label}</legend>
      <div class="segmented">
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onValue(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
