/** Path data. Every shape runs clockwise, so that any number can overlap in one path without leaving holes. */

export const WIDTH = 1600;
export const HEIGHT = 900;

/** The height of a line of hills at each x. */
export type Ridge = (x: number) => number;

type Point = [x: number, y: number];

const at = (...numbers: number[]) => numbers.map(Math.round).join(" ");

function clockwise(numbers: number[]): Point[] {
  const points: Point[] = [];
  for (let index = 0; index < numbers.length; index += 2)
    points.push([numbers[index] ?? 0, numbers[index + 1] ?? 0]);
  const area = points.reduce((sum, [x, y], index) => {
    const [lastX, lastY] = points.at(index - 1) ?? [x, y];
    return sum + lastX * y - x * lastY;
  }, 0);
  return area < 0 ? points.reverse() : points;
}

/** From x, y pairs. */
export const polygon = (...corners: number[]) => `M${clockwise(corners.map(Math.round)).join(" ")}z`;

/** A polygon with its corners rounded away. A corner that is given twice stays sharp. */
export function blob(...corners: number[]): string {
  const points = clockwise(corners);
  const middle = (index: number) => {
    const [[x, y] = [0, 0], [nextX, nextY] = [0, 0]] = [
      points.at(index),
      points[(index + 1) % points.length],
    ];
    return at((x + nextX) / 2, (y + nextY) / 2);
  };
  return `M${middle(-1)}${points.map((point, index) => `Q${at(...point)} ${middle(index)}`).join("")}z`;
}

export const box = (x: number, y: number, width: number, height: number) =>
  `M${at(x, y)}H${at(x + width)}V${at(y + height)}H${at(x)}z`;

/** A box that stands on the middle of its foot. */
export const post = (x: number, foot: number, width: number, height: number) =>
  box(x - width / 2, foot - height, width, height);

export function oval(x: number, y: number, across: number, up = across): string {
  const [half, wide] = [`a${at(across, up)} 0 0 1`, Math.round(across) * 2];
  return `M${at(x - across, y)}${half} ${wide} 0${half} ${-wide} 0z`;
}

export const dome = (x: number, foot: number, across: number, up = across) =>
  `M${at(x - across, foot)}a${at(across, up)} 0 0 1 ${at(across * 2, 0)}z`;

/** A triangle on the middle of its foot. One with a negative height hangs. */
export const spike = (x: number, foot: number, width: number, height: number, lean = 0) =>
  polygon(x - width / 2, foot, x + lean, foot - height, x + width / 2, foot);

export const arch = (x: number, foot: number, width: number, height: number) =>
  `M${at(x - width / 2, foot)}v${at(width / 2 - height)}a${at(width / 2, width / 2)} 0 0 1 ${at(width, 0)}V${at(foot)}z`;

export const blade = (x: number, foot: number, width: number, height: number, lean: number) =>
  `M${at(x, foot)}q${at(0, -height * 0.7, lean, -height)}q${at(width - lean, height * 0.35, width - lean, height)}z`;

/** Everything under a ridge. */
export function below(ridge: Ridge, foot = HEIGHT): string {
  let path = `M0 ${foot}`;
  for (let x = 0; x <= WIDTH; x += 20) path += ` ${x} ${Math.round(ridge(x) * 10) / 10}`;
  return `${path}V${foot}z`;
}

/** For strokes: straight lines through x, y pairs. */
export const line = (...points: number[]) => `M${at(...points)}`;

/** For strokes: a curve from the first pair to the last, pulled towards the middle one. */
export const bend = (x: number, y: number, ...rest: number[]) => `M${at(x, y)}Q${at(...rest)}`;

export const SHEET = box(0, 0, WIDTH, HEIGHT);
