import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Data, type Path, recordsOf, titleOf } from "../draft/data";
import { useDraft } from "../draft/useDraft";
import { flagsIn, isAimed } from "../layout/offers";
import { Combobox } from "./Combobox";
import type { FieldProps } from "./field";
import "./InsertValue.css";

/** What is listed, what it is, and what it writes. The part between « and » is selected, to be typed over. */
type Value = [label: string, note: string, text: string];

const NEVER_FILLED = /^(World\.(summary|credits)|\w+\.(author_notes|placement))$/;

/** Goes round a text box, and offers the values that it can show for as long as the focus is in it. */
export function InsertValue({ field, children }: { field: FieldProps; children: ComponentChildren }) {
  const draft = useDraft();
  const around = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(false);
  const [selected, select] = useState<[number, number]>();
  const box = () => around.current?.querySelector("textarea");
  useLayoutEffect(() => {
    if (!selected) return;
    box()?.focus();
    box()?.setSelectionRange(...selected);
  }, [selected]);
  if (NEVER_FILLED.test(`${field.model}.${field.name}`)) return <>{children}</>;

  const insert = (marked: string) => {
    const { value = "", selectionStart = 0, selectionEnd = 0 } = box() ?? {};
    const text = marked.replace(/[«»]/g, "");
    const [from, to] = marked.includes("«")
      ? [marked.indexOf("«"), marked.indexOf("»") - 1]
      : [text.length, text.length];
    field.set(value.slice(0, selectionStart) + text + value.slice(selectionEnd), { typing: true });
    select([selectionStart + from, selectionStart + to]);
  };
  const options = () =>
    valuesIn(draft.world.value, field.path).map(([label, note, text]) => ({
      label,
      note,
      pick: () => insert(text),
    }));
  return (
    <div
      ref={around}
      class="insert-value"
      data-counted={Boolean(field.node.maxLength) || undefined}
      onFocusIn={() => setFocused(true)}
      onFocusOut={({ relatedTarget }) => setFocused(Boolean(around.current?.contains(relatedTarget as Node)))}
    >
      {focused && !draft.readOnly.value && (
        <Combobox aria-label="Insert a value" placeholder="Insert a value…" text="" options={options} />
      )}
      {children}
    </div>
  );
}

function valuesIn(world: Data, path: Path): Value[] {
  const names = (kind: string, wanted = (_: Data) => true) =>
    recordsOf(world, kind).filter(wanted).map(titleOf);
  const each = (listed: string[], make: (name: string, spelt: string) => Value) =>
    listed.map((name) => make(name, spelt(name)));
  const aimed = isAimed(world, path);
  const [stat] = names("stat");
  return [
    ...(aimed ? [["The target", "name", "{target}"] satisfies Value] : []),
    ["Whoever is acting", "name", "{actor}"],
    ["This place", "name", "{here}"],
    ["One text after another", "in turn", "{in turn: «the first time» | after that}"],
    ["Texts that go round", "in turn", "{cycle: «this» | that}"],
    ...each(names("stat"), (name, as) => [name, "stat", `{${as}}`]),
    ...each(
      names("stat", ({ max }) => typeof max === "number"),
      (name, as) => [`${name} at most`, "stat", `{${as}.max}`],
    ),
    ...each(aimed ? names("stat") : [], (name, as) => [`The target’s ${name}`, "stat", `{target.${as}}`]),
    ...each(names("currency"), (name, as) => [name, "money", `{${as}}`]),
    ...each(names("text"), (name, as) => [name, "text row", `{${as}}`]),
    ...each(stat ? [stat] : [], (name, as) => [
      `If ${name} is low`,
      "condition",
      `{if ${as} < «3»: this | that}`,
    ]),
    ...each(flagsIn(world), (name, as) => [`If ${name}`, "condition", `{if ${as}: «this» | that}`]),
    ...each(names("item"), (name, as) => [
      `If the party has ${name}`,
      "condition",
      `{if has ${as}: «this» | that}`,
    ]),
    ...each(names("item"), (name, as) => [`How many: ${name}`, "count", `{count(${as})}`]),
  ];
}

/** Quotes are never wrong, so any name that is not plainly words gets them. */
function spelt(name: string): string {
  return /^\p{L}[\p{L}\p{M}'’ ]*$/u.test(name) && !/^not | (and|or) /.test(name) ? name : `"${name}"`;
}
