/** Moving things by pointer. */
import type { Point } from "../../player/map/geometry";

/** A pointer that moves less than this is clicking. */
const SLOP = 4;

interface Drag<State> {
  /** What the drag comes to, given how far the pointer has gone in pixels. */
  read(shift: Point, event: PointerEvent): State;
  /** Draws it, or nothing once the drag is over. */
  show(state: State | undefined): void;
  drop(state: State): void;
}

/** Follows a press. The draft hears only of the drop, so a drag is one undo step, and Escape leaves no trace. */
export function drag<State>(start: PointerEvent, { read, show, drop }: Drag<State>) {
  if (start.button !== 0) return;
  start.stopPropagation();
  const ending = new AbortController();
  const { signal } = ending;
  let state: State | undefined;
  const end = () => {
    ending.abort();
    show(undefined);
  };
  const move = (event: PointerEvent) => {
    const shift = { x: event.clientX - start.clientX, y: event.clientY - start.clientY };
    if (event.pointerId !== start.pointerId) return;
    if (state === undefined && Math.hypot(shift.x, shift.y) < SLOP) return;
    state = read(shift, event);
    show(state);
  };
  const release = (event: PointerEvent) => {
    if (event.pointerId !== start.pointerId) return;
    end();
    if (state !== undefined) drop(state);
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", end, { signal });
  addEventListener("keydown", (event) => event.key === "Escape" && end(), { signal });
}
