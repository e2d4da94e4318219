import { Icon } from "../display/Icon";
import { Field, type FieldText } from "./Field";
import "./SelectField.css";

interface Props extends FieldText {
  value: string;
  options: readonly { value: string; label: string }[];
  onValue: (value: string) => void;
}

export function SelectField({ value, options, onValue, ...text }: Props) {
  return (
    <Field {...text}>
      {(control) => (
        <span class="select">
          <select {...control} value={value} onChange={(event) => onValue(event.currentTarget.value)}>
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <Icon name="down" />
        </span>
      )}
    </Field>
  );
}
