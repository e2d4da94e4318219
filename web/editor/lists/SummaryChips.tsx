import { Icon } from "../../ui/display/Icon";
import type { Summary } from "../layout/summaries";
import "../../player/inventory/ItemTile.css";
import "./SummaryChips.css";

export function SummaryChips({ chips, id }: { chips: Summary[]; id?: string }) {
  if (chips.length === 0) return null;
  return (
    <span id={id} class="summary-chips">
      {chips.map(({ text, tone = "neutral", icon, outline, rarity, quiet }, at) => (
        <span
          key={at}
          class="summary-chip"
          data-tone={tone}
          data-outline={outline}
          data-tier={rarity}
          title={quiet ? text : undefined}
        >
          {icon && <Icon name={icon} />}
          <span class={quiet ? "visually-hidden" : undefined} dir="auto">
            {text}
          </span>
        </span>
      ))}
    </span>
  );
}
