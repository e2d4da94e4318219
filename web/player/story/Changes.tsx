import type { PassageView } from "../../generated/protocol";
import { NewEntry } from "../codex/NewEntry";
import { ChangeChip } from "./ChangeChip";

interface Props {
  chips: PassageView["chips"];
  /** The passage, if it is the last one, whose changes can be taken back. */
  latest?: PassageView | undefined;
}

/** What a turn changed, as chips under its passage, and a card for each Codex page that it announces. */
export function Changes({ chips, latest }: Props) {
  return (
    <>
      <Chips chips={chips.filter((chip) => !chip.page)} latest={latest} />
      {chips.map(({ text, page }) => page && <NewEntry key={page} name={text} page={page} />)}
    </>
  );
}

function Chips({ chips, latest }: Props) {
  if (chips.length === 0) return null;
  return (
    <ul class="bare-list cluster" aria-label="Changes" style={{ gap: "0.375rem", lineHeight: 1 }}>
      {chips.map((chip, index) => (
        <li key={index}>
          <ChangeChip chip={chip} latest={latest} />
        </li>
      ))}
    </ul>
  );
}
