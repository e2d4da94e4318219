import type { ItemFact, ItemLine } from "../../generated/protocol";
import { ItemLines } from "./ItemLines";

interface Props {
  facts: ItemFact[];
  /** Bonuses and effects, by their headings. */
  lines: Record<string, ItemLine[]>;
  class: string;
}

/** What is known of an item, on its card and on its Codex page. */
export function ItemFacts({ facts, lines, class: extra }: Props) {
  const listed = Object.entries(lines).filter(([, own]) => own.length > 0);
  if (facts.length + listed.length === 0) return null;
  return (
    <dl class={extra}>
      {facts.map(({ label, text }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd data-fact={label} dir="auto">
            {text}
          </dd>
        </div>
      ))}
      {listed.map(([label, own]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <ItemLines lines={own} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
