import type { Passage } from "../../generated/protocol";
import { Chip } from "../../ui/Chip";
import { NewEntry } from "../codex/NewEntry";

/** What a turn changed, as chips under its passage, and a card for each Codex page that it announces. */
export function Changes({ chips }: { chips: Passage["chips"] }) {
  return (
    <>
      <Chips chips={chips.filter((chip) => !chip.page)} />
      {chips.map(({ text, page }) => page && <NewEntry key={page} name={text} page={page} />)}
    </>
  );
}

function Chips({ chips }: { chips: Passage["chips"] }) {
  if (chips.length === 0) return null;
  return (
    <ul class="bare-list cluster" aria-label="Changes" style={{ gap: "0.375rem", lineHeight: 1 }}>
      {chips.map((chip, index) => (
        <li key={index}>
          {chip.tone === "refused" ? (
            <Chip tone="warn" icon="close">
              {chip.text}
            </Chip>
          ) : (
            <Chip tone={chip.tone}>{chip.text}</Chip>
          )}
        </li>
      ))}
    </ul>
  );
}
