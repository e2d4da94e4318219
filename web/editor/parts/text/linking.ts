/** Finding and finishing a `[[link]]` as it is typed. */
import { type Data, recordsOf, searchable } from "../../draft/data";

export interface Linkable {
  name: string;
  kind: string;
  /** What a link has to say to reach it. */
  target: string;
}

export interface OpenLink {
  /** Where its brackets open, and where it ends if it is closed already. */
  start: number;
  end: number;
  typed: string;
  /** What it shows in place of the page's name. */
  words: string;
}

const OFFERED = 30;

export function openLinkAt(text: string, caret: number): OpenLink | undefined {
  const before = /\[\[([^[\]|\n]{0,120})$/.exec(text.slice(Math.max(0, caret - 122), caret));
  if (!before) return undefined;
  const after = /^[^[\]|\n]*(?:\|([^[\]\n]*))?\]\]/.exec(text.slice(caret));
  const [opening, typed = ""] = before;
  return {
    start: caret - opening.length,
    end: caret + (after?.[0].length ?? 0),
    typed,
    words: after?.[1] ?? "",
  };
}

/** The entries and items whose names hold what was typed, with those that start so first. */
export function pagesLike(world: Data, typed: string, except: Data): Linkable[] {
  const wanted = searchable(typed);
  const found = ["entry", "item"].flatMap((kind) =>
    recordsOf(world, kind)
      .filter((page) => page !== except && page.name && searchable(page.name).includes(wanted))
      .map(({ id, name, type }) => ({
        name: String(name),
        kind: kind === "item" ? "Item" : String(type ?? "Lore"),
        target: String(/[[\]|{]/.test(String(name)) ? id : name),
      })),
  );
  const rank = ({ name }: Linkable) => (searchable(name).startsWith(wanted) ? name.length : Number.MAX_VALUE);
  return (wanted ? found.sort((one, other) => rank(one) - rank(other)) : found).slice(0, OFFERED);
}

export function linkTo({ name, target }: Linkable, words: string): string {
  const shown = words || name.replace(/[[\]]/g, "");
  return shown === target ? `[[${target}]]` : `[[${target}|${shown}]]`;
}
