import { duration } from "../../ui/duration";
import { Icon } from "../../ui/Icon";
import type { Road } from "./geometry";
import "./RoadSign.css";

/** How long a road takes, and whether it is locked or one-way. The list says the same in words. */
export function RoadSign({ road: { sign, ways } }: { road: Road }) {
  const locked = ways.some((way) => way.locked);
  const oneWay = ways.every((way) => way.one_way);
  const times = [...new Set(ways.map(({ minutes }) => duration(minutes)).filter(Boolean))];
  if (!locked && !oneWay && times.length === 0) return null;
  return (
    <span
      class="road-sign"
      data-locked={locked}
      aria-hidden="true"
      style={{ left: `${sign.x}px`, top: `${sign.y}px` }}
    >
      {locked && <Icon name="lock" />}
      {oneWay && (
        <span class="road-arrow" style={{ rotate: `${sign.angle}deg` }}>
          <Icon name="forward" />
        </span>
      )}
      {times.length > 0 && <span class="road-time">{times.join(" or\n")}</span>}
    </span>
  );
}
