import type { CodexRow } from "../../generated/protocol";
import { Icon } from "../../ui/display/Icon";
import { usePlay } from "../play/usePlay";
import { PageTile } from "./PageTile";
import { useSpoiler } from "./spoilers";
import "./PageRow.css";

/** A page in the list. A spoiler takes one press to uncover, and another to open. */
export function PageRow({ row }: { row: CodexRow }) {
  const { openTab } = usePlay();
  const { covered, uncover } = useSpoiler(row);
  return (
    <li class="page-row">
      <button class="row" type="button" onClick={covered ? uncover : () => openTab("codex", row.id)}>
        <span class={covered ? "page-row-body codex-covered" : "page-row-body"} aria-hidden={covered}>
          <PageTile page={row} />
          <span class="page-row-text grow">
            <span class="page-row-head">
              <strong dir="auto">{row.name}</strong> <span class="eyebrow">{row.type}</span>
            </span>{" "}
            <span class="two-lines small-note" dir="auto">
              {row.summary}
            </span>
          </span>
        </span>
        {covered && (
          <span class="codex-uncover">
            <Icon name="eye" />
            Show spoiler
          </span>
        )}
      </button>
    </li>
  );
}
