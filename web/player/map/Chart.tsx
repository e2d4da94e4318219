import { useId, useMemo } from "preact/hooks";
import type { MapView, PartyMember } from "../../generated/protocol";
import { IconButton } from "../../ui/controls/IconButton";
import { CompassRose } from "./CompassRose";
import { roadKey, roads, spot } from "./geometry";
import { labels } from "./labels";
import { PlaceMark } from "./PlaceMark";
import { RoadSign } from "./RoadSign";
import { Terrain } from "./Terrain";
import { useCamera } from "./useCamera";
import "./Chart.css";

interface Props {
  map: MapView;
  leader: PartyMember | undefined;
  selected: string | undefined;
  /** Places whose roads are picked out, in order. */
  route: string[] | undefined;
  onSelect: (id: string) => void;
}

/** Below this zoom, pictures and signs are too small to make out. */
const DETAILED = 0.55;

/** The map as a drawing. It knows nothing of the journey but its props. */
export function Chart({ map, leader, selected, route, onSelect }: Props) {
  const help = useId();
  // Every turn brings a new view, and few change the map.
  const version = useMemo(() => JSON.stringify(map), [map]);
  const drawn = useMemo(() => {
    const lines = roads(map);
    return { roads: lines, ...labels(map, lines) };
  }, [version]);
  const terrain = useMemo(() => {
    const legs = (route ?? []).map((id, at) => roadKey(id, route?.[at - 1] ?? id));
    return <Terrain map={map} roads={drawn.roads} regions={drawn.regions} route={new Set(legs)} />;
  }, [drawn, route]);
  const subject = map.places.find(({ id }) => id === (selected ?? map.here));
  const camera = useCamera(drawn.sheet, spot(subject ?? { x: 0, y: 0 }));
  const detailed = camera.zoom >= DETAILED;
  return (
    <div class="chart">
      <CompassRose />
      {/* biome-ignore lint/a11y/useSemanticElements: it is a drawing with buttons on it, not a form */}
      <div
        class="chart-frame"
        role="group"
        aria-label="Chart"
        aria-describedby={help}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it
        tabIndex={0}
        {...camera.frame}
      >
        {camera.measured && (
          <div class="chart-sheet" data-glide={camera.glide} style={{ transform: camera.transform }}>
            {terrain}
            {detailed &&
              drawn.signs.map((sign) => camera.shows(sign, 120) && <RoadSign key={sign.key} sign={sign} />)}
            {map.places.map((place) => (
              <PlaceMark
                key={place.id}
                place={place}
                leader={place.id === map.here ? leader : undefined}
                selected={place.id === selected}
                side={drawn.sides.get(place.id)}
                illustrated={detailed && camera.shows(spot(place), 120)}
                onClick={() => onSelect(place.id)}
                onFocus={(event) =>
                  event.currentTarget.matches(":focus-visible") && camera.reveal(spot(place))
                }
              />
            ))}
          </div>
        )}
      </div>
      <p id={help} hidden>
        Arrow keys pan, plus and minus zoom, 0 shows everything and Home comes back. The list has the same
        places in words.
      </p>
      <div class="chart-tools">
        <IconButton size="small" icon="minus" label="Zoom out" data-repeats onClick={camera.zoomOut} />
        <IconButton size="small" icon="plus" label="Zoom in" data-repeats onClick={camera.zoomIn} />
        <IconButton size="small" icon="frame" label="Show the whole map" onClick={camera.showWhole} />
        <IconButton
          size="small"
          icon="target"
          label={selected ? "Centre on this place" : "Centre on the party"}
          onClick={camera.recentre}
        />
      </div>
    </div>
  );
}
