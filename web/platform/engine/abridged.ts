/** Makes whole the values that the engine sends as changes. lanternfall/protocol/abridging.py describes them. */
import type { Step } from "../../generated/protocol";

type Change =
  | { to: unknown }
  | { keep: number; add: string }
  | { fields: Record<string, Change> }
  | { entries: ([start: number, stop: number] | (Change & { from?: number }))[] };

const LONG_FIELDS = ["screen", "shared", "html", "body"];

/** Gives a function that must be shown every message of the engine, in order. */
export function stepRestorer(): (message: string) => Step {
  const slots = new Map<string, unknown>();
  return (message) => {
    const step = { updates: [], need: null, result: null, error: null, ...JSON.parse(message) };
    for (const part of [...step.updates, step.need]) {
      for (const name of LONG_FIELDS) {
        const change: (Change & { slot?: string }) | undefined = part?.[name];
        if (!change) continue;
        part[name] = changed(slots.get(change.slot ?? name), change);
        slots.set(change.slot ?? name, part[name]);
      }
    }
    return step;
  };
}

/** Whatever has not changed stays the same object, and `old` is left as it was. */
function changed(old: unknown, change: Change): unknown {
  if ("to" in change) return change.to;
  if ("keep" in change) return (old as string).slice(0, change.keep) + change.add;
  if ("entries" in change) {
    const list = old as unknown[];
    return change.entries.flatMap((piece) =>
      Array.isArray(piece) ? list.slice(...piece) : [changed(list[piece.from ?? 0], piece)],
    );
  }
  const object = old as Record<string, unknown>;
  const fields = Object.entries(change.fields).map(([name, part]) => [name, changed(object[name], part)]);
  return fields.length > 0 ? { ...object, ...Object.fromEntries(fields) } : old;
}
