/**
 * What the player has typed and no journey holds yet. Web Storage is written at once, which a reload in the
 * very next instant needs, but reaches the disk seconds later, which a crash of the browser cuts off. So each
 * value goes there and then to the database, and the later of the two copies counts.
 */
import { visiting } from "../kiosk";
import { transact } from "./database";
import { isPassing } from "./journeys";
import { type Slot, slot } from "./slots";
import type { Unsent } from "./tables";

/** Keystrokes within this many milliseconds share one write to the database. */
const TYPING = 300;

const known = new Map<string, Unsent>();
const unwritten = new Set<string>();
let timer: ReturnType<typeof setTimeout> | undefined;

const ahead = (key: string) => slot<Unsent>("always", `unsent:${key}`);

/** Catches up with the database, which other tabs write too. */
export async function loadUnsent(): Promise<void> {
  const rows = await transact(["unsent"], "readonly", (transaction) =>
    transaction.entries("unsent", ""),
  ).catch(() => []);
  for (const [key, stored] of rows) known.set(key, later(known.get(key), stored));
}

/**
 * `owner` is a journey's id, or another name for what the value belongs to. A kiosk visitor's words and a
 * playtest's last only as long as the slot.
 */
export function unsent<T>(owner: string, name: string): Slot<T> {
  const key = `${owner}/${name}`;
  if (visiting() || isPassing(owner)) return inMemory();
  const current = () => later(known.get(key), ahead(key).read());
  return {
    read: () => current().value as T | undefined,
    write(value) {
      const before = current();
      if (JSON.stringify(value) === JSON.stringify(before.value)) return;
      const next = { value, stamp: Math.max(Date.now(), before.stamp + 1) };
      known.set(key, next);
      ahead(key).write(next);
      unwritten.add(key);
      timer ??= setTimeout(flushUnsent, TYPING);
    },
  };
}

/** Writes an owner's values again, after the database has lost them. */
export function rewriteUnsent(owner: string) {
  for (const key of known.keys()) if (key.startsWith(`${owner}/`)) unwritten.add(key);
  flushUnsent();
}

/** Starts the write to the database without delay. */
export function flushUnsent() {
  clearTimeout(timer);
  timer = undefined;
  const rows = [...known].filter(([key]) => unwritten.delete(key));
  if (rows.length === 0) return;
  transact(["unsent"], "readwrite", (transaction) => {
    for (const [key, row] of rows) transaction.put("unsent", key, row);
  }).then(
    () => {
      for (const [key, { stamp }] of rows)
        if (ahead(key).read()?.stamp === stamp) ahead(key).write(undefined);
    },
    (error) => console.warn("Typed text is only in Web Storage.", error),
  );
}

function later(...copies: (Unsent | undefined)[]): Unsent {
  return copies.reduce<Unsent>((best, copy) => (copy && copy.stamp > best.stamp ? copy : best), { stamp: 0 });
}

function inMemory<T>(): Slot<T> {
  let held: T | undefined;
  return {
    read: () => held,
    write(value) {
      held = value;
    },
  };
}
