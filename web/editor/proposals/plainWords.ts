/** Parts of a world as an outline to read, in the words of the editor's forms. Names stand in place of ids. */
import type { ProposedEdit } from "../../generated/protocol";
import { duration } from "../../ui/display/duration";
import { type Data, type Json, rowsAt } from "../draft/data";
import { controlKind, fieldsOf, type SchemaNode } from "../forms/schema";
import { blankOf, labelOf, nounOf, optionLabel, sentenceCase } from "../layout/wording";
import { fieldIn, phrasingsOf, type Union, wordsBefore } from "../logic/sentences";

export interface Line {
  label?: string;
  text?: string;
  under?: Line[];
}

const HOUR = 60;

export function headingOf({ do: verb, model, field, owners }: ProposedEdit): string {
  if (verb === "set")
    return [...(owners.length > 0 ? owners : ["The world"]), labelOf(model, field)].join(" → ");
  const noun = nounOf(fieldsOf(model)[field]?.items?.model ?? "", `${model}.${field}`);
  const row = `the ${noun}${field === "exits" ? " to" : ""} “${owners.at(-1)}”`;
  const holder = owners.slice(0, -1).join(" → ");
  if (verb === "remove") return holder ? `Delete ${row} from ${holder}` : `Delete ${row}`;
  return holder ? `In ${holder}, add ${row}` : `Add ${row}`;
}

/** A row of a list, without the first field, which its heading gives. */
export function rowLines(model: string, field: string, row: Json): Line[] {
  return headed(fieldsOf(model)[field]?.items?.model ?? "", row as Data).under;
}

/** A field's value. Null is its default. */
export function linesOf(model: string, name: string, given: Json | undefined): Line[] {
  const node = fieldsOf(model)[name];
  const value = given ?? (node?.model ? null : node?.default);
  if (!node || value === null || value === undefined || value === "") return [];
  switch (controlKind(node)) {
    case "condition":
      if (rowsAt(value, ["any"]).length === 0) return [{ text: "Always" }];
      return rowsAt<Data[]>(value, ["any"]).flatMap((row, at) =>
        row.map((test, place) => ({ ...sentence("Test", test), label: place ? "And" : at ? "Or else" : "" })),
      );
    case "effects":
      return (value as Data[]).map((effect) => sentence("Effect", effect));
    case "part":
      return partLines(node.model ?? "", value as Data);
    case "rows":
      return (value as Data[]).flatMap((row, at, rows) => {
        const { text, under } = headed(node.items?.model ?? "", row);
        if (!text && rows.length === 1) return under.length > 0 ? under : [{ text: "As usual" }];
        return [{ text: text || `${at + 1} of ${rows.length}`, under }];
      });
    default:
      return [
        {
          text: [value]
            .flat()
            .map((one) => word(model, name, node.items ?? node, one))
            .join(", "),
        },
      ];
  }
}

/** A row's name, or else its first required field if it has one, with the rest under it. */
function headed(model: string, row: Data): { text: string; under: Line[] } {
  const head = givenIn(model, row).find((name) => fieldsOf(model)[name]?.mandatory);
  const text = (head && linesOf(model, head, row[head])[0]?.text) || "";
  return { text, under: partLines(model, row, head) };
}

function partLines(model: string, part: Data, without?: string): Line[] {
  return givenIn(model, part)
    .filter((name) => name !== without)
    .map((name) => labelled(shortly(labelOf(model, name, part)), linesOf(model, name, part[name])));
}

function givenIn(model: string, part: Data): string[] {
  return [...new Set(["when", ...Object.keys(fieldsOf(model))])].filter((name) => part[name] !== undefined);
}

/** A box to tick says that something happens. Here the something follows. */
function shortly(label: string): string {
  return sentenceCase(label.replace(/^Something happens /, ""));
}

function labelled(label: string, lines: Line[]): Line {
  const [only] = lines;
  return lines.length === 1 && only && (!only.label || only.label === "Text") && !only.under?.length
    ? { ...only, label }
    : { label, under: lines };
}

function sentence(union: Union, row: Data): Line {
  const phrasing = phrasingsOf(union).find(({ tag }) => tag in row);
  if (!phrasing) return {};
  const { model, pieces } = phrasing;
  const fields = fieldsOf(model);
  const said = (name: string) => linesOf(model, name, row[name])[0]?.text;
  const words = pieces.map((piece, at) => {
    const name = fieldIn(piece);
    if (name === "negated") return piece.slice(1, -1).split("|")[row.negated ? 1 : 0];
    if (!name) return piece;
    const blank = blankOf(model, name, {});
    return said(name) ?? (at ? blank.toLowerCase() : blank);
  });
  const details = Object.keys(fields).filter(
    (name) => name in row && !pieces.some((one) => fieldIn(one) === name),
  );
  const isBlock = (name: string) =>
    ["condition", "effects"].includes(controlKind(fields[name] as SchemaNode) ?? "");
  const phrases = details
    .filter((name) => !isBlock(name))
    .map((name) =>
      name === "quantity" ? `(×${said(name)})` : `${wordsBefore(model, name)} ${said(name) ?? ""}`,
    );
  return {
    text: [...words, ...phrases].join(" "),
    under: details
      .filter(isBlock)
      .map((name) => labelled(wordsBefore(model, name), linesOf(model, name, row[name]))),
  };
}

function word(model: string, name: string, node: SchemaNode, value: Json): string {
  const kind = controlKind(node);
  if (typeof value === "number" && kind === "duration") return duration(value) || "no time";
  if (typeof value === "number" && kind === "time")
    return `${Math.floor(value / HOUR)}:${String(value % HOUR).padStart(2, "0")}`;
  return kind === "choice" || kind === "switch"
    ? optionLabel(model, name, String(value), true)
    : String(value);
}
