/** The shapes on the chart, in its own pixels. Each follows from the places alone, so it is the same each time. */
import type { MapPlace, MapView, MapWay } from "../../generated/protocol";

export interface Point {
  x: number;
  y: number;
}

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Both directions of a connection, as one line. */
export interface Road {
  key: string;
  ends: [string, string];
  path: string;
  /** Points along it where a sign could go, the best first. */
  posts: [Point, ...Point[]];
  /** The way that it runs, in degrees. */
  angle: number;
  ways: MapWay[];
  explored: boolean;
}

/** Names need more room than the engine's hundred units between neighbours. */
const STRETCH = { x: 1.2, y: 1.24 };
/** How far a road keeps from a place that it does not serve. */
const BERTH = 44;
const SHORE_POINTS = 30;

export function spot(place: Point): Point {
  return { x: place.x * STRETCH.x, y: place.y * STRETCH.y };
}

/** What holds these points with their names. */
export function bounds(points: Point[]): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return {
    left: Math.min(...xs) - 68,
    top: Math.min(...ys) - 60,
    right: Math.max(...xs) + 68,
    bottom: Math.max(...ys) + 82,
  };
}

export function roadKey(one: string, other: string): string {
  return JSON.stringify([one, other].sort());
}

/** The shortest come first, since they have the least room for a sign. */
export function roads({ places, ways }: MapView): Road[] {
  const byId = new Map(places.map((place) => [place.id, place]));
  const joined = new Map<string, MapWay[]>();
  for (const way of ways) {
    const key = roadKey(way.origin, way.to);
    joined.set(key, [...(joined.get(key) ?? []), way]);
  }
  const lines = [...joined].flatMap(([key, both]) => {
    const [from, to] = [byId.get(both[0]?.origin ?? ""), byId.get(both[0]?.to ?? "")];
    return from && to ? [{ key, from, to, both, length: Math.hypot(to.x - from.x, to.y - from.y) }] : [];
  });
  return lines
    .sort((one, other) => one.length - other.length)
    .map(({ key, from, to, both }) => ({
      key,
      ends: [from.id, to.id],
      ways: both,
      explored: to.visited,
      ...course(from, to, places),
    }));
}

/** A line with a slight bend, as a pen would draw it, or a wide one to pass a place in its way. */
function course(from: MapPlace, to: MapPlace, places: MapPlace[]) {
  const [a, b] = [spot(from), spot(to)];
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  const along = { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
  let bend = (noise(from.x + to.x, from.y + to.y) - 0.5) * 20 * (from.id < to.id ? 1 : -1);
  for (const place of places) {
    const { x, y } = spot(place);
    const share = ((x - a.x) * along.x + (y - a.y) * along.y) / length;
    const aside = (y - a.y) * along.x - (x - a.x) * along.y;
    if (share < 0.12 || share > 0.88 || Math.abs(aside) > BERTH) continue;
    const needed = (BERTH + 14 - Math.abs(aside)) / (4 * share * (1 - share));
    if (needed > Math.abs(bend)) bend = aside > 0 || (aside === 0 && along.x > 0) ? -needed : needed;
  }
  const pull = { x: (a.x + b.x) / 2 - 2 * bend * along.y, y: (a.y + b.y) / 2 + 2 * bend * along.x };
  // A name hangs under its place, so a sign on a steep road sits lower than half way.
  const middle = 0.5 + (Math.abs(along.y) > 0.6 ? (Math.sign(along.y) * 13) / length : 0);
  const post = (t: number): Point => {
    const at = (axis: "x" | "y") => (1 - t) ** 2 * a[axis] + 2 * t * (1 - t) * pull[axis] + t * t * b[axis];
    return { x: at("x"), y: at("y") };
  };
  const posts: Road["posts"] = [post(middle), ...[0.5, 0.4, 0.6, 0.3, 0.7].map(post)];
  return {
    path: `M${pair(a)}Q${pair(pull)} ${pair(b)}`,
    posts,
    angle: (Math.atan2(along.y, along.x) * 180) / Math.PI,
  };
}

/** An uneven patch of ground. Patches that overlap are painted as one shore. */
export function patch(centre: Point, radius: number): string {
  const points = Array.from({ length: SHORE_POINTS }, (_, index) => {
    const turn = (index / SHORE_POINTS) * 2 * Math.PI;
    const swell =
      Math.sin(turn * 3 + noise(centre.y, centre.x) * 6.3) * 0.05 + Math.sin(turn * 7 + centre.x) * 0.03;
    const reach = radius * (0.93 + swell + noise(centre.x + index * 17, centre.y - index * 5) * 0.13);
    return { x: centre.x + Math.cos(turn) * reach, y: centre.y + Math.sin(turn) * reach };
  });
  const halfway = (index: number) => {
    const [one = centre, next = centre] = [points[index], points[(index + 1) % SHORE_POINTS]];
    return pair({ x: (one.x + next.x) / 2, y: (one.y + next.y) / 2 });
  };
  return `M${halfway(SHORE_POINTS - 1)}${points.map((point, index) => `Q${pair(point)} ${halfway(index)}`).join("")}Z`;
}

/** The ground that the party has walked: its places, and the roads between those that are close. */
export function ground(places: MapPlace[], walked: Road[]): string {
  const spots = new Map(places.filter(({ visited }) => visited).map((place) => [place.id, spot(place)]));
  const bridges = walked.flatMap(({ ends }) => {
    const [a, b] = ends.map((id) => spots.get(id));
    return a && b && Math.hypot(a.x - b.x, a.y - b.y) < 200
      ? [patch({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 + 10 }, 54)]
      : [];
  });
  return [...[...spots.values()].map(({ x, y }) => patch({ x, y: y + 10 }, 64)), ...bridges].join("");
}

export function pair({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** From 0 to 1, and always the same for the same point. */
function noise(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 374761393) ^ Math.imul(y + 7, 668265263), 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 8) / 2 ** 24;
}
