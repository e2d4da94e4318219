import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { MapPlace } from "../../../generated/protocol";
import { ChartFrame } from "../../../player/map/ChartFrame";
import { ARROWS, bounds, type Point, pair, roads, spot } from "../../../player/map/geometry";
import { labels } from "../../../player/map/labels";
import { PlaceMark } from "../../../player/map/PlaceMark";
import { RoadSign } from "../../../player/map/RoadSign";
import { Terrain } from "../../../player/map/Terrain";
import { useCamera } from "../../../player/map/useCamera";
import { Icon } from "../../../ui/display/Icon";
import { toast } from "../../../ui/overlays/toast";
import { drag } from "../dragging";
import type { DraftMap } from "./useDraftMap";
import "./MapCanvas.css";

interface Props {
  map: DraftMap;
  selected: string | undefined;
  onSelect: (id: string) => void;
  /** Asks for a new location, joined to `from` if there is one. */
  onAdd: (at: Point, from?: string) => void;
}

/** A place that is being moved, or a road that is being drawn from it. */
interface Held {
  place: MapPlace;
  road: boolean;
  to: Point;
  over: MapPlace | undefined;
}

const HELP =
  "On a location, the arrow keys move it, and further with Shift. Elsewhere they pan, and plus and minus " +
  "zoom. The panel after the map connects and nests the selected location.";
const GRID = 10;
const STRIDE = 50;
/** How near to a place counts as on it, in the map's units. */
const REACH = 24;
const NO_ROUTE = new Set<string>();
const ORIGIN = { x: 0, y: 0 };
const UNIT = spot({ x: 1, y: 1 });

/** The player's chart, on which places can be moved, nested and joined. */
export function MapCanvas({ map, selected, onSelect, onAdd }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  const [held, setHeld] = useState<Held>();
  const moving = held && !held.road ? held : undefined;
  const view = useMemo(() => {
    const places = map.view.places.map((one) =>
      one.id === moving?.place.id ? { ...one, ...moving.to } : one,
    );
    return { ...map.view, places };
  }, [map.view, moving]);
  const drawn = useMemo(() => {
    const lines = roads(view);
    const { sides, signs, regions } = labels(view, lines);
    return { sides, signs, terrain: <Terrain map={view} roads={lines} regions={regions} route={NO_ROUTE} /> };
  }, [view]);
  const byId = new Map(view.places.map((place) => [place.id, place]));
  const start = map.view.places.find(({ id }) => id === view.here);
  // The camera goes by the map as it was before the drag, so that the paper stays still under the pointer.
  const camera = useCamera(
    bounds((map.view.places.length ? map.view.places : [ORIGIN]).map(spot)),
    spot(start ?? ORIGIN),
  );

  // A new location is last in the list, and may have been laid out beyond the frame.
  const count = useRef(view.places.length);
  useEffect(() => {
    const last = view.places.at(-1);
    if (last && view.places.length > count.current) camera.reveal(spot(last));
    count.current = view.places.length;
  }, [view.places.length]);
  // Only the selected location's nesting is spelt out: all of it at once would bury the roads.
  const nested = map.locations.flatMap(({ id, parent }) => {
    const [inner, outer] = [byId.get(String(id)), parent ? byId.get(String(parent)) : undefined];
    return inner && outer && (id === selected || parent === selected) ? { inner, outer } : [];
  });

  const pointAt = ({ clientX, clientY }: MouseEvent): Point => {
    const { left = 0, top = 0 } = sheet.current?.getBoundingClientRect() ?? {};
    return { x: (clientX - left) / camera.zoom / UNIT.x, y: (clientY - top) / camera.zoom / UNIT.y };
  };
  const drop = ({ place, road, to, over }: Held) => {
    if (!road) return over ? map.nest(place.id, over.id) : map.move(place.id, to);
    if (!over) return near(place, to, 2 * REACH) ? undefined : onAdd(to, place.id);
    if (map.leads(place.id, over.id)) return toast(`${place.name} already leads to ${over.name}.`, "neutral");
    return map.connect(place.id, over.id);
  };
  const grab = (press: PointerEvent, place: MapPlace, road: boolean) => {
    const from = pointAt(press);
    const offset = road ? ORIGIN : { x: place.x - from.x, y: place.y - from.y };
    onSelect(place.id);
    drag<Held>(press, {
      read(_, event) {
        const at = pointAt(event);
        const over = map.view.places.find((other) => other.id !== place.id && near(other, at, REACH));
        return {
          place,
          road,
          over,
          to: snapped({ x: at.x + offset.x, y: at.y + offset.y }, event.altKey ? 1 : GRID),
        };
      },
      show: setHeld,
      drop,
    });
  };
  const nudge = (event: KeyboardEvent, place: MapPlace) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const step = event.shiftKey ? STRIDE : GRID;
    const to = { x: place.x + arrow.x * step, y: place.y + arrow.y * step };
    void map.move(place.id, to, event.repeat);
    camera.reveal(spot(to));
  };
  const chosen = byId.get(selected ?? "");
  return (
    <ChartFrame
      camera={camera}
      label="Map"
      help={HELP}
      sheet={sheet}
      onDblClick={(event) => event.target === event.currentTarget && onAdd(snapped(pointAt(event), GRID))}
    >
      {drawn.terrain}
      <svg class="terrain" aria-hidden="true">
        {nested.map(({ inner, outer }) => (
          <g key={inner.id}>
            <path class="map-tether" d={line(inner, outer)} />
            <text class="map-inside" x={spot(inner).x} y={spot(inner).y - 30}>
              in {outer.name}
            </text>
          </g>
        ))}
        {held?.road && <path class="map-new-road" d={line(held.place, held.over ?? held.to)} />}
      </svg>
      {drawn.signs.map((sign) => (
        <RoadSign key={sign.key} sign={sign} />
      ))}
      {view.places.map((place) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: these events come from the button inside
        <div
          key={place.id}
          class="map-place"
          data-draggable
          data-target={place.id === held?.over?.id}
          onPointerDown={(event) => grab(event, place, false)}
          onKeyDown={(event) => nudge(event, place)}
        >
          <PlaceMark
            place={place}
            leader={undefined}
            selected={place.id === selected}
            side={drawn.sides.get(place.id)}
            illustrated={camera.shows(spot(place), 120)}
            onClick={(event) => event.currentTarget.focus()}
            onFocus={(event) => {
              onSelect(place.id);
              if (event.currentTarget.matches(":focus-visible")) camera.reveal(spot(place));
            }}
          />
        </div>
      ))}
      {start && (
        <span class="map-start" style={at(byId.get(start.id) ?? start)} title="Journeys start here">
          <Icon name="flag" />
        </span>
      )}
      {chosen && !held && (
        <span
          class="map-knob"
          data-draggable
          style={at(chosen)}
          title="Drag to connect"
          aria-hidden="true"
          onPointerDown={(event) => grab(event, chosen, true)}
        >
          <Icon name="plus" />
        </span>
      )}
      {held && (held.over || held.road) && (
        <span class="map-outcome" style={at(held.over ?? held.to)} dir="auto">
          {held.over ? `${held.road ? "Connect to" : "Put inside"} ${held.over.name}` : "New location"}
        </span>
      )}
    </ChartFrame>
  );
}

const near = (one: Point, other: Point, reach: number) =>
  Math.hypot(one.x - other.x, one.y - other.y) < reach;
const line = (from: Point, to: Point) => `M${pair(spot(from))}L${pair(spot(to))}`;
const at = (point: Point) => ({ left: `${spot(point).x}px`, top: `${spot(point).y}px` });

function snapped({ x, y }: Point, step: number): Point {
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}
