import type { MapPlace, MapView, MapWay } from "../../generated/protocol";
import { Chip } from "../../ui/display/Chip";
import { duration } from "../../ui/display/duration";
import "./PlaceList.css";

interface Props {
  map: MapView;
  selected: string | undefined;
  onSelect: (id: string) => void;
}

/** The map in words: where the party is, then what is next door, then the rest by name. */
export function PlaceList({ map, selected, onSelect }: Props) {
  const names = new Map(map.places.map(({ id, name }) => [id, name]));
  const near = new Set(map.ways.filter(({ origin }) => origin === map.here).map(({ to }) => to));
  const rank = ({ id }: MapPlace) => (id === map.here ? 0 : near.has(id) ? 1 : 2);
  const places = [...map.places].sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name));
  return (
    <ul class="bare-list place-list" aria-label="Known places">
      {places.map(({ id, name, visited }) => {
        const ways = map.ways.filter(({ origin }) => origin === id);
        return (
          <li key={id}>
            <div class="cluster">
              <button type="button" dir="auto" aria-pressed={id === selected} onClick={() => onSelect(id)}>
                {name}
              </button>
              {id === map.here && <Chip tone="accent">You are here</Chip>}
              {!visited && <Chip>Unexplored</Chip>}
            </div>
            {ways.length > 0 && (
              <ul class="bare-list" aria-label={`Ways from ${name}`}>
                {ways.map((way, index) => (
                  <li key={index}>
                    To <bdi>{names.get(way.to)}</bdi>
                    {facts(way)}
                  </li>
                ))}
              </ul>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function facts({ direction, minutes, one_way, locked }: MapWay): string {
  const known = [direction, duration(minutes), one_way && "one way", locked && "locked"].filter(Boolean);
  return known.length > 0 ? `: ${known.join(", ")}` : "";
}
