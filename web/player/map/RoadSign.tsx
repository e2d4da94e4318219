import { Icon } from "../../ui/display/Icon";
import type { Sign } from "./labels";
import "./RoadSign.css";

/** How long a road takes, and whether it is locked or one-way. The list says the same in words. */
export function RoadSign({ sign: { x, y, angle, locked, oneWay, lines } }: { sign: Sign }) {
  return (
    <span
      class="road-sign row"
      data-locked={locked}
      aria-hidden="true"
      style={{ left: `${x}px`, top: `${y}px` }}
    >
      {locked && <Icon name="lock" />}
      {oneWay && (
        <span class="road-arrow" style={{ rotate: `${angle}deg` }}>
          <Icon name="forward" />
        </span>
      )}
      {lines.length > 0 && <span class="road-time">{lines.join("\n")}</span>}
    </span>
  );
}
