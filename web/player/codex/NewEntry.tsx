import { Icon } from "../../ui/display/Icon";
import { usePlay } from "../play/usePlay";
import "./NewEntry.css";

/** The card under a passage that says a secret page was found. */
export function NewEntry({ name, page }: { name: string; page: string }) {
  const { openTab } = usePlay();
  return (
    <button type="button" class="new-entry row" onClick={() => openTab("codex", page)}>
      <span class="new-entry-seal centred">
        <Icon name="book" />
      </span>
      <span class="new-entry-text grow column">
        <span class="eyebrow">New Codex entry</span> <strong dir="auto">{name}</strong>
      </span>
      <Icon name="right" />
    </button>
  );
}
