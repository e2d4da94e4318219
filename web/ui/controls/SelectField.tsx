import { Field, type FieldText } from "./Field";
import { Select } from "./Select";

interface Props extends FieldText {
  value: string;
  options: readonly { value: string; label: string }[];
  onValue: (value: string) => void;
}

export function SelectField({ value, options, onValue, ...text }: Props) {
  return (
    <Field {...text}>
      {(control) => (
        <Select {...{ ...control, value, onValue }} options={options.map((one) => [one.value, one.label])} />
      )}
    </Field>
  );
}
