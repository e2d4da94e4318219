import type { ControlProps } from "../../ui/controls/Field";
import { type Data, KINDS, nameOf, type Path, recordOf, recordsOf, titleOf } from "../draft/data";
import { useDraft } from "../draft/useDraft";
import { flagsIn, holdsThings, isAimed } from "../layout/offers";
import { KIND_NOUNS, sentenceCase } from "../layout/wording";
import { Combobox } from "./Combobox";
import type { Option } from "./OptionList";
import { type Reference, USUAL_RUNGS } from "./schema";

interface Props extends Partial<ControlProps> {
  "aria-label"?: string;
  reference: Reference;
  /** An id, one of the reference's words, or a typed name. */
  value: string;
  onValue: (value: string) => void;
  /** What an empty field comes to. With it, the field can be emptied. */
  blank?: string | undefined;
  placeholder?: string;
  /** Which records to offer. */
  offers?: ((record: Data) => boolean) | undefined;
  /** The field that is being picked for. With it, typing a new name offers to make that record. */
  link?: Path;
  /** In place of `link`, for a picker that has no field yet: makes the record, and whatever names it. */
  make?: (name: string) => unknown;
}

const WORDS: Record<string, string> = {
  player: "The player",
  party: "Each party member",
  here: "The party's location",
  inventory: "Inventory",
  target: "The target",
};
/** These are made by other means than a name alone. */
const NOT_MADE = ["rung", "flag", "picture", "sound"];

/** What a reference is called wherever it is shown. */
export function referenceName(world: Data, { kinds, words }: Reference, value: string): string {
  if (kinds[0] === "currency" && words.includes(value)) return "No Currency";
  if (words.includes(value) && !(value === "target" && recordOf(world, kinds, value)))
    return WORDS[value] ?? sentenceCase(value);
  const usual =
    kinds[0] === "rung" && !recordOf(world, kinds, value) && USUAL_RUNGS.find(({ id }) => id === value);
  return usual ? titleOf(usual) : nameOf(world, kinds, value);
}

/** Picks a record by its name, and stores its id. */
export function RefPicker({
  reference,
  value,
  onValue,
  blank,
  placeholder,
  offers,
  link,
  make,
  ...control
}: Props) {
  const draft = useDraft();
  const world = draft.world.value;
  const { kinds, words, lenient } = reference;
  const [first = ""] = kinds;
  // Beside places, an item stands for what is in it or on it.
  const isHolder = (kind: string) => kind === "item" && kinds.includes("location");
  const option = (label: string, id: string, note?: string): Option => ({
    label,
    note,
    pick: () => onValue(id),
  });

  const options = () => [
    ...(blank ? [option(blank, "")] : []),
    ...words
      .filter((word) => word !== "target" || isAimed(world, link ?? []))
      .map((word) => option(referenceName(world, reference, word), word)),
    ...(first === "flag" ? flagsIn(world).map((flag) => option(flag, flag)) : []),
    ...kinds.flatMap((kind) => {
      const own = recordsOf(world, kind);
      return (kind === "rung" && own.length === 0 ? USUAL_RUNGS : own)
        .filter((record) => offers?.(record) ?? true)
        .filter((record) => !isHolder(kind) || holdsThings(record))
        .map((record) =>
          option(titleOf(record), String(record.id), kinds.length > 1 ? KIND_NOUNS[kind] : undefined),
        );
    }),
  ];
  const otherwise = (typed: string): Option[] => {
    if (first === "flag") return [{ ...option(`New flag “${typed}”`, typed), icon: "flag" }];
    if (first === "rung") return /^\d{1,9}$/.test(typed) ? [option(`Meet ${typed}`, typed)] : [];
    if (make)
      return [{ label: `New ${KIND_NOUNS[first]} “${typed}”`, icon: "plus", pick: () => make(typed) }];
    const made = kinds.filter((kind) => link && !NOT_MADE.includes(kind) && !isHolder(kind));
    return [
      ...made.map<Option>((kind) => ({
        label: `New ${KIND_NOUNS[kind]} “${typed}”`,
        icon: "plus",
        // A new slot also joins the default Body, which the engine does for a label that it does not know.
        pick: () =>
          kind === "slot" && link?.[0] === "items"
            ? onValue(typed)
            : draft.apply({ op: "add", path: KINDS[kind] ?? [], name: typed, link }),
      })),
      ...(lenient && first === "item" ? [option(`“${typed}”, as a plain item`, typed)] : []),
    ];
  };
  return (
    <Combobox
      {...control}
      text={referenceName(world, reference, value)}
      placeholder={placeholder ?? blank ?? `Which ${KIND_NOUNS[first] ?? first}?`}
      options={options}
      otherwise={otherwise}
      keepsTyped={first === "flag" || first === "rung"}
      onEmptied={blank ? () => onValue("") : undefined}
    />
  );
}
