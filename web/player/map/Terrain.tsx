import type { MapView } from "../../generated/protocol";
import { ground, patch, type Road, spot } from "./geometry";
import "./Terrain.css";

/** Widths of the strokes that leave an engraver's lines round the shore, outermost first. */
const RIPPLES = [46, 26, 11];

/** The ink under the places: the ground that has been walked, its regions and its roads. */
export function Terrain({ map, roads, route }: { map: MapView; roads: Road[]; route: Set<string> }) {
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
          ...links.map(({ sign }) => patch(sign, 32)),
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
      {map.regions.map(({ name, places }) => {
        const points = places.flatMap((id) => spots.get(id) ?? []);
        const top = Math.min(...points.map(({ y }) => y));
        const row = points.filter(({ y }) => y === top);
        const middle = row.reduce((sum, { x }) => sum + x, 0) / row.length;
        return (
          <text key={places[0]} class="terrain-region" x={middle} y={top - 38}>
            {name}
          </text>
        );
      })}
    </svg>
  );
}
