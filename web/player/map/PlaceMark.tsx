import type { ComponentProps } from "preact";
import type { MapPlace, PartyMember } from "../../generated/protocol";
import { Picture } from "../../ui/display/Picture";
import { Portrait } from "../../ui/display/Portrait";
import { Scenery } from "../scenery/Scenery";
import { spot } from "./geometry";
import type { Side } from "./labels";
import "./PlaceMark.css";

interface Props extends Pick<ComponentProps<"button">, "onClick" | "onFocus"> {
  place: MapPlace;
  /** Who stands for the party, if it is here. */
  leader: PartyMember | undefined;
  selected: boolean;
  /** Where its name goes. */
  side: Side | undefined;
  /** Pictures are only fetched for places that are in the frame, and large enough to make out. */
  illustrated: boolean;
}

const ROOF = "M3 12 12 5l9 7M5.5 10.5V19h13v-8.5M10.5 19v-5h3v5M16 8V5.5h1.8v3.9";
const HILLS =
  "M2 18c2.5-3 4.5-9 7-9s4 6 6.5 9M13 13.5c1.5-2.5 2.5-3 3.5-2s3 4.5 5.5 6.5M9.5 12l1 2.5M8 14l1 3";

/** A place on the chart: a medallion and its name. */
export function PlaceMark({ place, leader, selected, side, illustrated, ...events }: Props) {
  const { x, y } = spot(place);
  const sketch = (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={place.indoors ? ROOF : HILLS} />
    </svg>
  );
  const note = leader ? ", where you are" : place.visited ? "" : ", unexplored";
  return (
    <button
      type="button"
      class="place-mark centred"
      data-visited={place.visited}
      aria-label={place.name + note}
      aria-current={leader && "location"}
      aria-pressed={selected}
      title={place.name}
      style={{ left: `${x}px`, top: `${y}px` }}
      {...events}
    >
      <span class="place-medallion centred">
        {illustrated && place.scenery ? (
          <Scenery scenery={place.scenery} queued fallback={sketch} />
        ) : place.visited ? (
          <Picture asset={illustrated ? place.picture : null} alt="" fallback={sketch} />
        ) : (
          "?"
        )}
      </span>
      {leader && (
        <span class="place-party">
          <Portrait asset={leader.picture?.asset} name={leader.name} />
        </span>
      )}
      <span class="place-name" data-side={side} dir="auto">
        {place.name}
      </span>
    </button>
  );
}
