/** Where the words on a chart go, so that none lies on another or on a place. Sizes follow the style sheets. */
import type { MapPlace, MapView } from "../../generated/protocol";
import { duration } from "../../ui/display/duration";
import { type Box, bounds, type Point, type Road, spot } from "./geometry";

export type Side = "below" | "above" | "right" | "left";

/** How long a road takes, and whether it is locked or one-way. */
export interface Sign extends Point {
  key: string;
  /** The way that the road runs, in degrees. */
  angle: number;
  locked: boolean;
  oneWay: boolean;
  lines: string[];
}

export interface Labels {
  /** By place, the side of it that its name is on. */
  sides: Map<string, Side>;
  signs: Sign[];
  regions: (Point & { name: string })[];
  /** What holds the places and all their labels. */
  sheet: Box;
}

const MEDALLION = 48;
const NAME = { letter: 7.4, widest: 120, line: 15, padding: 8 };
const SIGN = { letter: 5.8, icon: 14, line: 14, padding: 12 };
const REGION = { letter: 9.6, height: 16 };
const SIDES: Side[] = ["below", "above", "right", "left"];
/** How far a sign may stand from its road, and a region's name from its usual place. */
const ASIDE = [0, 14, -14, 28, -28, 42, -42, 60, -60, 80, -80];
const FURTHER = [0, 14, 28, 42, 60, 80];

/** The least free to move choose first: places' names, then signs, then regions' names. */
export function labels(map: MapView, roads: Road[]): Labels {
  const taken = map.places.map((place) => around(spot(place), MEDALLION, MEDALLION));
  const here = map.places.find(({ id }) => id === map.here);
  // The party's pin.
  if (here) taken.push(around(shifted(spot(here), 30, -21), 30, 30));

  /** Takes the first option that is clear or, on a crowded chart, the one that covers least. */
  function take<Option>(options: Option[], boxOf: (option: Option) => Box): Option {
    let best = { option: options[0] as Option, covered: Infinity };
    const reach = options.map(boxOf).reduce(union);
    const near = taken.filter((other) => overlap(reach, other) > 0);
    for (const option of options) {
      const box = boxOf(option);
      const covered = near.reduce((sum, other) => sum + overlap(box, other), 0);
      if (covered < best.covered) best = { option, covered };
      if (covered === 0) break;
    }
    taken.push(boxOf(best.option));
    return best.option;
  }

  const sides = new Map(map.places.map((place) => [place.id, take(SIDES, (side) => nameBox(place, side))]));
  const signs = roads.flatMap((road) => {
    const sign = wording(road);
    const icons = Number(sign.locked) + Number(sign.oneWay);
    if (icons + sign.lines.length === 0) return [];
    const width = SIGN.padding + icons * SIGN.icon + Math.max(0, ...sign.lines.map(letters)) * SIGN.letter;
    const height = Math.max(1, sign.lines.length) * SIGN.line + 4;
    return { ...sign, ...take(signPosts(road), (post) => around(post, width, height)) };
  });
  const spots = new Map(map.places.map((place) => [place.id, spot(place)]));
  const regions = map.regions.flatMap(({ name, places }) => {
    const points = places.flatMap((id) => spots.get(id) ?? []);
    if (!name || points.length === 0) return [];
    const width = letters(name) * REGION.letter;
    return { name, ...take(regionPosts(points, width), (post) => around(post, width, REGION.height)) };
  });
  const sheet = taken.reduce(union, bounds([...spots.values()]));
  return { sides, signs, regions, sheet };
}

function wording({ key, angle, ways }: Road) {
  const times = [...new Set(ways.map(({ minutes }) => duration(minutes)).filter(Boolean))];
  return {
    key,
    angle,
    locked: ways.some((way) => way.locked),
    oneWay: ways.every((way) => way.one_way),
    lines: times.map((time, at) => (at < times.length - 1 ? `${time} or` : time)),
  };
}

function nameBox(place: MapPlace, side: Side): Box {
  const length = letters(place.name) * NAME.letter + NAME.padding;
  const width = Math.min(length, NAME.widest);
  const height = (length > NAME.widest ? 2 : 1) * NAME.line + 2;
  const [across, down] = [(MEDALLION + width) / 2, (MEDALLION + height) / 2];
  const [x, y] = ({ below: [0, down], above: [0, -down], right: [across, 0], left: [-across, 0] } as const)[
    side
  ];
  return around(shifted(spot(place), x, y), width, height);
}

/** On the road if there is room, and otherwise beside it. */
function signPosts({ posts, angle }: Road): Point[] {
  const turn = (angle * Math.PI) / 180;
  return ASIDE.flatMap((by) => posts.map((post) => shifted(post, -by * Math.sin(turn), by * Math.cos(turn))));
}

/** Over the region's top row or under its bottom one, in the middle or to either side of a road that leaves it. */
function regionPosts(points: Point[], width: number): Point[] {
  const row = (y: number) => {
    const xs = points.filter((point) => point.y === y).map(({ x }) => x);
    return { x: xs.reduce((sum, x) => sum + x) / xs.length, y };
  };
  const ys = points.map(({ y }) => y);
  const [top, bottom] = [row(Math.min(...ys)), row(Math.max(...ys))];
  const aside = [0, -width / 4, width / 4, -width / 2 - 30, width / 2 + 30];
  return FURTHER.flatMap((by) =>
    aside.flatMap((x) => [shifted(top, x, -45 - by), shifted(bottom, x, 52 + by)]),
  );
}

/** The length of a text, in which the square characters of East Asian scripts count double. */
function letters(text: string): number {
  return text.length + (text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu)?.length ?? 0);
}

function shifted({ x, y }: Point, across: number, down: number): Point {
  return { x: x + across, y: y + down };
}

function around({ x, y }: Point, width: number, height: number): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

function union(one: Box, other: Box): Box {
  return {
    left: Math.min(one.left, other.left),
    top: Math.min(one.top, other.top),
    right: Math.max(one.right, other.right),
    bottom: Math.max(one.bottom, other.bottom),
  };
}

function overlap(one: Box, other: Box): number {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  // Boxes that only touch may overlap by a rounding error.
  return across > 0.5 && down > 0.5 ? across * down : 0;
}
