import type { MapView } from "../../generated/protocol";
import { ground, patch, type Road, spot } from "./geometry";
import type { Labels } from "./labels";
import "./Terrain.css";

interface Props {
  map: MapView;
  roads: Road[];
  regions: Labels["regions"];
  route: Set<string>;
}

/** Widths of the strokes that leave an engraver's lines round the shore, outermost first. */
const RIPPLES = [46, 26, 11];

/** The ink under the places: the ground that has been walked, its regions and its roads. */
export function Terrain({ map, roads, regions, route }: Props) {
  const walked = roads.filter(({ explored }) => explored);
  const shore = ground(map.places, walked);
  const spots = new Map(map.places.map((place) => [place.id, spot(place)]));
  return (
    <svg class="terrain" aria-hidden="true">
      {RIPPLES.map((width) => (
        <g key={width}>
          <path class="terrain-ripple" d={shore} stroke-width={width + 1.6} opacity={0.62 - width / 110} />
          <path class="terrain-calm" d={shore} stroke-width={width} />
        </g>
      ))}
      <path class="terrain-shore" d={shore} />
      <path class="terrain-land" d={shore} />
      {map.regions.map(({ places }) => {
        const points = places.flatMap((id) => spots.get(id) ?? []);
        const links = walked.filter(({ ends }) => ends.every((id) => places.includes(id)));
        const outline = [
          ...points.map(({ x, y }) => patch({ x, y: y + 9 }, 50)),
          ...links.map(({ posts }) => patch(posts[0], 32)),
        ].join("");
        return (
          <g key={places[0]}>
            <path class="terrain-border" d={outline} />
            <path class="terrain-tint" d={outline} />
          </g>
        );
      })}
      {roads.map(({ key, path, explored }) => (
        <g key={key} class="terrain-road" data-explored={explored} data-route={route.has(key)}>
          <path d={path} />
          {explored && <path class="terrain-paving" d={path} />}
        </g>
      ))}
      {regions.map(({ name, x, y }) => (
        <text key={`${x} ${y}`} class="terrain-region" x={x} y={y}>
          {name}
        </text>
      ))}
    </svg>
  );
}
