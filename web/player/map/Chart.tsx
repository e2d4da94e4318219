import { useMemo } from "preact/hooks";
import type { MapView, PartyMember } from "../../generated/protocol";
import { IconButton } from "../../ui/controls/IconButton";
import { ChartFrame } from "./ChartFrame";
import { CompassRose } from "./CompassRose";
import { roadKey, roads, spot } from "./geometry";
import { labels } from "./labels";
import { PlaceMark } from "./PlaceMark";
import { RoadSign } from "./RoadSign";
import { Terrain } from "./Terrain";
import { useCamera } from "./useCamera";

interface Props {
  map: MapView;
  leader: PartyMember | undefined;
  selected: string | undefined;
  /** Places whose roads are picked out, in order. */
  route: string[] | undefined;
  onSelect: (id: string) => void;
}

const HELP =
  "Arrow keys pan, plus and minus zoom, 0 shows everything and Home comes back. The list has the same places in words.";
/** Below this zoom, pictures and signs are too small to make out. */
const DETAILED = 0.55;

/** The map as a drawing. It knows nothing of the journey but its props. */
export function Chart({ map, leader, selected, route, onSelect }: Props) {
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
  const centre = selected ? "Centre on this place" : "Centre on the party";
  const tools = <IconButton size="small" icon="target" label={centre} onClick={camera.recentre} />;
  return (
    <ChartFrame camera={camera} label="Chart" help={HELP} backdrop={<CompassRose />} tools={tools}>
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
          onFocus={(event) => event.currentTarget.matches(":focus-visible") && camera.reveal(spot(place))}
        />
      ))}
    </ChartFrame>
  );
}
