import { useLanguageOf } from "../writing/language";
import { Field, type FieldText } from "./Field";

interface Props extends FieldText {
  value: string;
  onValue: (value: string) => void;
  /** More than one row makes a text area. */
  rows?: number;
  /** `code` is for addresses and model names, which a phone must not correct. */
  kind?: "text" | "code" | "password" | "number" | "search";
  placeholder?: string | undefined;
  maxLength?: number;
  /** The id of a `datalist`. */
  list?: string;
  autofocus?: boolean;
  disabled?: boolean;
}

export function TextField({ label, hint, error, onValue, rows = 1, kind = "text", list, ...rest }: Props) {
  const shared = {
    ...rest,
    autocomplete: "off",
    dir: "auto" as const,
    lang: useLanguageOf(rest.value),
    onInput: (event: { currentTarget: { value: string } }) => onValue(event.currentTarget.value),
    ...(kind !== "text" && { spellcheck: false, autocapitalize: "off" as const, autocorrect: "off" }),
  };
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => {
        if (rows > 1) return <textarea {...control} {...shared} rows={rows} />;
        if (kind === "password") return <input {...control} {...shared} type="password" />;
        if (kind === "search") return <input {...control} {...shared} type="search" />;
        const inputMode = kind === "number" ? "decimal" : "text";
        return <input {...control} {...shared} type="text" list={list} inputMode={inputMode} />;
      }}
    </Field>
  );
}
