/** Moving, resizing and snapping a Body's boxes, in percent of the figure. No box leaves the figure. */
import type { SketchedBox as Box } from "../../../generated/protocol";
import type { Point } from "../../../player/map/geometry";

export type { Box };

/** Which edge moves on each axis: the near one, the far one or, with 0, both together. */
export type Hold = Point;
export const WHOLE: Hold = { x: 0, y: 0 };
export const FAR_CORNER: Hold = { x: 1, y: 1 };

export interface Snapping {
  others: Box[];
  /** How near a line must be on each axis. */
  reach: Point;
}

const SMALLEST = 4;
const MIDDLE = 50;
const SIZE = { x: "width", y: "height" } as const;

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));
const tenths = (value: number) => Math.round(value * 10) / 10;

/** The box after its held part has gone `by`, and the lines that it has snapped to. */
export function shifted(box: Box, hold: Hold, by: Point, snapping?: Snapping) {
  const along = (axis: "x" | "y") => {
    const [start, size, side] = [box[axis], box[SIZE[axis]], hold[axis]];
    const end = start + size;
    const least = side > 0 ? Math.min(0, SMALLEST - size) : -start;
    const most = side < 0 ? Math.max(0, size - SMALLEST) : 100 - end;
    const wanted = clamp(by[axis], least, most);
    const moving = side ? [side < 0 ? start : end] : linesOf(box, axis);
    const lines = snapping ? [MIDDLE, ...snapping.others.flatMap((other) => linesOf(other, axis))] : [];
    const [best] = lines
      .flatMap((line) => moving.map((edge) => ({ line, shift: line - edge })))
      .filter(({ shift }) => shift >= least && shift <= most)
      .map((one) => ({ ...one, miss: Math.abs(one.shift - wanted) }))
      .filter(({ miss }) => miss <= (snapping?.reach[axis] ?? 0))
      .sort((one, other) => one.miss - other.miss);
    const shift = best?.shift ?? wanted;
    return {
      start: tenths(side > 0 ? start : start + shift),
      size: tenths(size + side * shift),
      line: best?.line,
    };
  };
  const [x, y] = [along("x"), along("y")];
  return { box: { x: x.start, y: y.start, width: x.size, height: y.size }, guides: { x: x.line, y: y.line } };
}

function linesOf(box: Box, axis: "x" | "y"): number[] {
  return [0, 0.5, 1].map((share) => box[axis] + share * box[SIZE[axis]]);
}

export function placing({ x, y, width, height }: Box) {
  return { left: `${x}%`, top: `${y}%`, width: `${width}%`, height: `${height}%` };
}
