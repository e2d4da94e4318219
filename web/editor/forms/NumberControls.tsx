import { useRef, useState } from "preact/hooks";
import { type ControlProps, Field } from "../../ui/controls/Field";
import { Select } from "../../ui/controls/Select";
import { toast } from "../../ui/overlays/toast";
import type { FieldProps } from "./field";
import { fitted } from "./fitted";

const HOUR = 60;
const DAY = 24 * HOUR;
const UNITS = { weeks: 7 * DAY, days: DAY, hours: HOUR, minutes: 1 };
type Unit = keyof typeof UNITS;

interface Reading {
  /** The value as text. */
  show(value: number): string;
  /** The value that some text means, or why it means none. */
  read(text: string): number | string | { formula: string };
}

/** Text as it is being typed, which is kept only for as long as it is about the field's current value. */
function useTyped({ value, node, label, set, error }: FieldProps, { show, read }: Reading) {
  const [typed, setTyped] = useState<{ text: string; about: unknown; mistake?: string }>();
  const before = useRef<number | string | null>(null);
  const own = typed && typed.about === value ? typed : undefined;
  const text = own?.text ?? (typeof value === "number" ? show(value) : String(value ?? ""));
  const enter = (entered: string, reader = read) => {
    const meant = entered.trim() ? reader(entered) : node.mandatory ? "Enter a number." : null;
    const refuse = (mistake: string) => setTyped({ text: entered, about: value, mistake });
    if (typeof meant === "string") return refuse(meant);
    const stored = typeof meant === "object" ? (meant?.formula ?? null) : meant;
    setTyped({ text: entered, about: stored ?? node.default ?? undefined });
    set(stored, { typing: true, onRefused: refuse });
  };
  const input = (control: ControlProps, placeholder = "") => (
    <input
      {...control}
      type="text"
      // A phone's number pad has no minus sign, colon or letters.
      inputMode={
        (node.minimum ?? -1) >= 0 && !["time", "amount"].includes(node["x-widget"] ?? "") ? "decimal" : "text"
      }
      autocomplete="off"
      value={text}
      placeholder={placeholder}
      title={node["x-widget"] === "amount" ? "A number, or a formula such as 1d6 + Wits" : undefined}
      style={fitted(text || placeholder)}
      onInput={(event) => enter(event.currentTarget.value)}
      onFocus={() => {
        before.current = typeof value === "number" || typeof value === "string" ? value : null;
      }}
      onBlur={() => {
        // The draft has the digits that were typed before the mistake, which the author did not mean.
        if (own?.mistake) {
          toast(`${label} is as it was. ${own.mistake}`, "warn");
          set(before.current, { typing: true });
        }
        setTyped(undefined);
      }}
    />
  );
  return { text, enter, input, error: own?.mistake ?? error };
}

/** A number as people type it: "+2", "−1", "0,5", "1,000" or "1 000". */
export function parse(text: string): number {
  const plain = text.normalize("NFKC").trim().replace("−", "-").replace(/%$/, "");
  const grouped = /^[+-]?[1-9]\d{0,2}([ ,]\d{3})+(\.\d+)?$/.test(plain);
  const digits = grouped ? plain.replace(/[ ,]/g, "") : plain.replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : Number.NaN;
}

export function NumberControl(field: FieldProps) {
  const { minimum = -Infinity, maximum = Infinity, type, nullable } = field.node;
  const { input, error } = useTyped(field, {
    show: String,
    read(text) {
      const number = parse(text);
      // The engine reads a formula, and says what is wrong with one.
      if (field.node["x-widget"] === "amount" && /[\p{L}*/(]|\d\s*[+-]/u.test(text))
        return { formula: text.trim() };
      if (Number.isNaN(number)) return "Enter a number.";
      if (type?.includes("integer") && !Number.isInteger(number)) return "Enter a whole number.";
      if (number < minimum) return `Enter at least ${minimum.toLocaleString("en")}.`;
      return number > maximum ? `Enter at most ${maximum.toLocaleString("en")}.` : number;
    },
  });
  return (
    <Field {...field} error={error}>
      {(control) => input(control, nullable ? "—" : "")}
    </Field>
  );
}

/** A length of story time, in the unit that suits it. */
export function Duration(field: FieldProps) {
  const { minimum = 0, maximum = Infinity, nullable } = field.node;
  const minutes = Number(field.value ?? 0);
  const [chosen, setChosen] = useState<Unit>();
  const suited = (Object.keys(UNITS) as Unit[]).find((unit) => minutes > 0 && minutes % UNITS[unit] === 0);
  const unit = chosen ?? suited ?? "minutes";
  const reader = (size: number) => (text: string) => {
    const total = Math.round(parse(text) * size);
    if (!(total >= minimum)) return `Enter at least ${minimum} minutes.`;
    return total > maximum ? "Enter less than ten years." : total;
  };
  const { text, enter, input, error } = useTyped(field, {
    show: (value) => String(Number((value / UNITS[unit]).toFixed(3))),
    read: reader(UNITS[unit]),
  });
  return (
    <Field {...field} error={error}>
      {(control) => (
        <span class="control-pair" onFocusIn={() => setChosen(unit)}>
          {input(control, nullable ? "—" : "")}
          <Select
            class="field-control"
            aria-label={`Unit of ${field.label}`}
            value={unit}
            options={Object.keys(UNITS)
              .reverse()
              .map((name) => [name, text === "1" ? name.slice(0, -1) : name])}
            onValue={(next) => {
              setChosen(next as Unit);
              enter(text, reader(UNITS[next as Unit]));
            }}
          />
        </span>
      )}
    </Field>
  );
}

/** A time of day. It is text, because a day of another world may be longer than 24 hours. */
export function Time(field: FieldProps) {
  const { input, error } = useTyped(field, {
    show: (value) => `${Math.floor(value / HOUR)}:${String(value % HOUR).padStart(2, "0")}`,
    read(text) {
      const [, hours, minutes = "0", half] =
        /^(\d{1,4})(?:[:.]([0-5]\d))?\s*([ap])?m?$/i.exec(text.trim()) ?? [];
      if (!hours || (half && Number(hours) > 12)) return "Enter a time, such as 18:30 or 6 pm.";
      const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
      return hour * HOUR + Number(minutes);
    },
  });
  return (
    <Field {...field} error={error}>
      {(control) => input(control, "18:30")}
    </Field>
  );
}
