import { useMemo } from "preact/hooks";
import type { MapPlace, MapView, SceneryView } from "../../../generated/protocol";
import { run } from "../../../platform/engine/engine";
import type { Point } from "../../../player/map/geometry";
import { type Data, recordsOf, rowsAt, titleOf } from "../../draft/data";
import type { Edit } from "../../draft/session";
import { useDraft } from "../../draft/useDraft";
import { useAnswer } from "../useAnswer";

export type DraftMap = ReturnType<typeof useDraftMap>;

/** The whole of a draft's map, secrets and all, and the edits that can be made on it. */
export function useDraftMap() {
  const draft = useDraft();
  const world = draft.world.value;
  const assets = draft.assets.value;
  const locations = recordsOf(world, "location");
  const { answer, failure } = useAnswer(
    () => run({ type: "sketch_map", draft: draft.id }, "map_sketch"),
    [locations, world.start],
    60,
  );
  const view = useMemo(
    () => viewOf(locations, String(world.start ?? locations[0]?.id), answer?.positions ?? {}, assets),
    [locations, world.start, answer, assets],
  );
  const pathOf = (id: string) => ["locations", locations.findIndex((place) => place.id === id)];
  const position = (id: string, value: Point | null): Edit => ({
    op: "set",
    path: [...pathOf(id), "position"],
    value: value && { x: value.x, y: value.y },
  });
  const fixed = new Set(locations.filter((place) => place.position).map(({ id }) => String(id)));
  /** The engine lays loose places out round the fixed ones, so placing one by hand fixes them all. */
  const fixing = (except?: string) =>
    view.places.filter(({ id }) => id !== except && !fixed.has(id)).map((place) => position(place.id, place));

  return {
    view,
    locations,
    failure,
    ready: answer !== undefined,
    arranged: fixed.size > 0,
    pathOf,
    move: (id: string, to: Point, merge = false) => draft.apply([...fixing(id), position(id, to)], { merge }),
    nest: (id: string, parent: string) =>
      draft.apply([...fixing(), { op: "set", path: [...pathOf(id), "parent"], value: parent }]),
    connect: (id: string, to: string) =>
      draft.apply([...fixing(), { op: "add", path: [...pathOf(id), "exits"], value: { to } }]),
    /** Whether the first already leads to the second, by its own connection or by the way back. */
    leads: (id: string, to: string) =>
      view.ways.some(
        (way) => (way.origin === id && way.to === to) || (way.origin === to && way.to === id && !way.one_way),
      ),
    /** Makes a location, connected to `from` if that is given, and gives its id. */
    async add({ at, from, name = "" }: { at?: Point | undefined; from?: string | undefined; name?: string }) {
      const made = { op: "add" as const, path: ["locations"], name, value: at ? { position: at } : {} };
      const exits = from ? [...pathOf(from), "exits"] : undefined;
      const edits: Edit[] = exits
        ? [
            { op: "add", path: exits },
            { ...made, link: [...exits, rowsAt(world, exits).length, "to"] },
          ]
        : [made];
      const done = await draft.apply([...(at ? fixing() : []), ...edits]);
      return done && String(recordsOf(draft.world.value, "location").at(-1)?.id);
    },
    arrange: () => draft.apply([...fixed].map((id) => position(id, null))),
  };
}

function viewOf(
  locations: Data[],
  here: string,
  given: Record<string, number[]>,
  assets: Record<string, string>,
): MapView {
  const places = locations.flatMap<MapPlace>((place) => {
    const id = String(place.id);
    const own = place.position as Data | undefined;
    const [x, y] = own ? [Number(own.x), Number(own.y)] : Object.hasOwn(given, id) ? (given[id] ?? []) : [];
    if (x === undefined || y === undefined) return [];
    const picture = assets[String(rowsAt(place, ["backdrops"]).at(-1)?.file)] ?? null;
    const kind = String(place.scenery ?? "none").toLowerCase();
    const scenery = picture || kind === "none" ? null : ({ kind, light: "day", seed: id } as SceneryView);
    return {
      id,
      name: titleOf(place),
      x,
      y,
      picture,
      scenery,
      visited: true,
      indoors: place.indoors === true,
    };
  });
  const exits = locations.flatMap((place) =>
    rowsAt(place, ["exits"]).map((way) => ({ origin: String(place.id), to: String(way.to), way })),
  );
  const listed = new Set(exits.map(({ origin, to }) => `${origin} ${to}`));
  const gated = new Set(locations.filter(hasGate).map(({ id }) => id));
  const ways = exits
    .filter(({ origin, to }) => to && to !== origin)
    .map(({ origin, to, way }) => ({
      origin,
      to,
      direction: String(way.direction ?? ""),
      minutes: Number(way.minutes ?? 0),
      // A road is drawn once for both directions, so the gate may be on the way back.
      locked: isConditional(way) || gated.has(to) || (gated.has(origin) && way.one_way !== true),
      one_way: way.one_way === true && !listed.has(`${to} ${origin}`),
    }));
  const inside = new Map<string, string[]>();
  for (const { id, parent } of locations) {
    if (parent) inside.set(String(parent), [...(inside.get(String(parent)) ?? []), String(id)]);
  }
  const drawn = new Set(places.map(({ id }) => id));
  const regions = [...inside]
    .filter(([parent]) => drawn.has(parent))
    .map(([parent, children]) => ({ name: "", places: [parent, ...children] }));
  return { here, places, ways, regions };
}

function isConditional(part: Data): boolean {
  return rowsAt(part, ["when", "any"]).length > 0;
}

function hasGate(place: Data): boolean {
  const gate = (place.gate ?? {}) as Data;
  return Boolean(gate.item || gate.hint) || isConditional(gate);
}
