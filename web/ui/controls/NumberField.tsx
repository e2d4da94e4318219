import { useState } from "preact/hooks";
import type { FieldText } from "./Field";
import { TextField } from "./TextField";

interface Props extends Omit<FieldText, "error"> {
  value: number | undefined;
  /** Called only with a number in range, or with undefined for an empty box. */
  onValue: (value: number | undefined) => void;
  min: number;
  max: number;
  whole?: boolean;
  placeholder?: string;
}

/** A number as people type it: "0,7" for a fraction, "16,384" or "16 384" for a whole one. */
export function NumberField({ value, onValue, min, max, whole = false, ...field }: Props) {
  // What was typed is kept only while it is about the current value, which may change from outside.
  const [typed, setTyped] = useState<{ text: string; value: number | undefined; valid: boolean }>();
  const own = typed?.value === value ? typed : undefined;
  const enter = (text: string) => {
    const plain = whole ? text.replace(/[\s,.](?=\d{3}(\D|$))/g, "") : text.replace(",", ".");
    const number = plain.trim() ? Number(plain) : undefined;
    const valid =
      number === undefined || (number >= min && number <= max && (!whole || Number.isInteger(number)));
    setTyped({ text, value: valid ? number : value, valid });
    if (valid) onValue(number);
  };
  const range = `Enter a ${whole ? "whole " : ""}number from ${min.toLocaleString("en")} to ${max.toLocaleString("en")}.`;
  return (
    <TextField
      {...field}
      kind="number"
      value={own?.text ?? String(value ?? "")}
      error={own?.valid === false ? range : undefined}
      onValue={enter}
    />
  );
}
