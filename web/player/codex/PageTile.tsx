import type { CodexRow } from "../../generated/protocol";
import { GameIcon } from "../../ui/display/GameIcon";
import { Picture } from "../../ui/display/Picture";
import "../inventory/ItemTile.css";
import "./PageTile.css";

/** A page's picture or, without one, an item's icon or an entry's initial. */
export function PageTile({ page }: { page: CodexRow }) {
  const initial = [...page.name.replace(/^(the|an?) /i, "")][0]?.toUpperCase();
  const item = page.id.startsWith("item/");
  return (
    <span
      class={`item-tile page-tile ${item ? "" : "page-tile-entry"}`}
      data-tier={page.tier}
      aria-hidden="true"
    >
      <Picture
        asset={page.picture?.asset}
        alt=""
        fallback={page.icon ? <GameIcon name={page.icon} /> : initial}
      />
    </span>
  );
}
