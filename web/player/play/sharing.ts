/**
 * Reusing the parts of a screen that are the same spares drawing them again. The engine's screens share most of
 * theirs already, but one from storage or from a new worker is all new objects.
 */
import type { Screen } from "../../generated/protocol";

export function sharedScreen(before: Screen | undefined, after: Screen): Screen {
  if (!before) return after;
  // The window of passages slides, so they are paired by turn rather than by place.
  const known = new Map(before.passages.map((passage) => [passage.turn, passage]));
  const passages = after.passages.map((passage) => shared(known.get(passage.turn), passage));
  return { ...after, passages, card: shared(before.card, after.card), view: shared(before.view, after.view) };
}

/** `after`, or the very object `before` wherever the two hold the same JSON. */
function shared<T>(before: unknown, after: T): T {
  if (before === after) return after;
  if (!isObject(before) || !isObject(after) || Array.isArray(before) !== Array.isArray(after)) return after;
  const keys = Object.keys(after);
  const copy = (Array.isArray(after) ? [...after] : { ...after }) as Record<string, unknown>;
  // An entry that has only moved along its list stays the object that it was.
  const kept = new Set(Array.isArray(before) ? before : []);
  for (const key of keys) if (!kept.has(after[key])) copy[key] = shared(before[key], after[key]);
  const same = keys.length === Object.keys(before).length && keys.every((key) => copy[key] === before[key]);
  return (same ? before : copy) as T;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
