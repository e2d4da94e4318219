import { useState } from "preact/hooks";
import { Select } from "../../ui/controls/Select";
import { Menu, type MenuItem } from "../../ui/overlays/Menu";
import { type Data, keyOf, type Path, rowsAt, startsWith } from "../draft/data";
import { useDraft } from "../draft/useDraft";
import { Combobox } from "../forms/Combobox";
import { Control } from "../forms/Control";
import { Problems } from "../forms/Problems";
import { controlKind, fieldsOf } from "../forms/schema";
import { isAimed } from "../layout/offers";
import { labelOf, sentenceCase } from "../layout/wording";
import { rowActions } from "../lists/rowActions";
import { FIRST_DETAILS, fieldIn, KEYWORDS, phrasingsOf, type Union, wordsBefore } from "./sentences";
import "./Sentence.css";

interface Props {
  union: Union;
  path: Path;
  row: Data;
  /** How many rows its list has. */
  count: number;
}

const SUBJECTS: Record<string, string> = {
  has: "Item",
  give: "Item",
  take: "Item",
  say: "What the player reads",
};

/** One test or effect, as words with controls among them. */
export function Sentence({ union, path, row, count }: Props) {
  const draft = useDraft();
  const [asked, setAsked] = useState<string[]>([]);
  const phrasing = phrasingsOf(union).find(({ tag }) => tag in row);
  if (!phrasing) return null;
  const { model, pieces, label } = phrasing;
  const fields = fieldsOf(model);
  const isBlock = (name: string) =>
    fields[name] && ["condition", "effects"].includes(controlKind(fields[name]) ?? "");
  const isGiven = (name: string) =>
    name === "when" ? rowsAt(row, [name, "any"]).length > 0 : row[name] !== undefined || isBlock(name);
  const details = Object.keys(fields).filter((name) => !pieces.some((piece) => fieldIn(piece) === name));
  // Where there is a target, a row that named nobody would read as if it meant them.
  const isPlain = (name: string) => name === "who" && union === "Effect" && isAimed(draft.world.value, path);
  const shown = details.filter(
    (name) =>
      isGiven(name) ||
      isPlain(name) ||
      asked.includes(name) ||
      startsWith(draft.where.target.value, [...path, name]),
  );
  const control = (name: string) => (
    <Control key={name} model={model} path={path} name={name} label={SUBJECTS[name]} inline />
  );
  const detailItem = (name: string): MenuItem => {
    const present = shown.includes(name);
    const words =
      name === "who"
        ? "Who it is for"
        : name === "to"
          ? sentenceCase(wordsBefore(model, name))
          : labelOf(model, name);
    return {
      label: present ? `Without “${words.toLowerCase()}”` : `${words}…`,
      icon: present ? "minus" : "plus",
      async run() {
        setAsked(present ? asked.filter((other) => other !== name) : [...asked, name]);
        draft.where.target.value = undefined;
        if (present) await draft.set([...path, name], null);
        else draft.where.reveal([...path, name]);
      },
    };
  };
  const optional = details.filter((name) => name === "when" || !(isBlock(name) || isPlain(name)));
  return (
    <>
      <div class="sentence" data-path={keyOf(path)}>
        {/* Typing in a detail must not take it away when its box is emptied. */}
        <div
          class="sentence-words row"
          onFocusIn={() => setAsked(shown.filter((name) => !isBlock(name) || asked.includes(name)))}
        >
          {pieces.map((piece) => {
            const name = fieldIn(piece);
            if (name !== "negated") return name ? control(name) : <span key={piece}>{piece}</span>;
            const [holds = "", fails = ""] = piece.slice(1, -1).split("|");
            return (
              <Select
                key={piece}
                class="field-control sentence-verb"
                aria-label="Whether it holds"
                data-path={keyOf([...path, name])}
                value={row.negated ? "no" : "yes"}
                options={[
                  ["yes", holds],
                  ["no", fails],
                ]}
                onValue={(word) => draft.set([...path, name], word === "no" || null)}
              />
            );
          })}
          {shown
            .filter((name) => !isBlock(name))
            .map((name) => (
              <span key={name} class="sentence-detail row">
                {wordsBefore(model, name)} {control(name)}
              </span>
            ))}
        </div>
        <Menu
          size="small"
          label={`More for “${label}”`}
          items={[...optional.map(detailItem), ...rowActions(draft, path, count, () => setAsked([]))]}
        />
      </div>
      <Problems
        paths={[
          path,
          ...Object.keys(fields)
            .filter((name) => !isBlock(name))
            .map((name) => [...path, name]),
        ]}
      />
      {shown.filter(isBlock).map((name) => (
        <div key={name} class="sentence-block">
          <Control model={model} path={path} name={name} label={wordsBefore(model, name)} inline />
        </div>
      ))}
    </>
  );
}

/** Picks the kind of a new test or effect, and puts the focus on what it is about. */
export function SentenceAdder({ union, path, label }: { union: Union; path: Path; label: string }) {
  const draft = useDraft();
  const options = () =>
    phrasingsOf(union).map(({ tag, model, label: kind, topic }) => ({
      label: kind,
      note: topic,
      keywords: KEYWORDS[model],
      async pick() {
        const added = await draft.apply({ op: "add", path, name: tag, value: FIRST_DETAILS[model] ?? {} });
        if (added) draft.where.reveal([...added.path, tag]);
      },
    }));
  return (
    <span class="sentence-adder">
      <Combobox aria-label={label} placeholder={`${label}…`} text="" options={options} />
    </span>
  );
}
