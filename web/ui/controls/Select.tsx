import { Icon } from "../display/Icon";
import type { ControlProps } from "./Field";
import "./Select.css";

type Props = Partial<ControlProps> & {
  "aria-label"?: string;
  value: string;
  disabled?: boolean;
  /** Each value, and its label. */
  options: (readonly [string, string])[];
  onValue: (value: string) => void;
};

export function Select({ options, onValue, ...select }: Props) {
  return (
    <span class="select row">
      <select {...select} onChange={(event) => onValue(event.currentTarget.value)}>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </span>
  );
}
