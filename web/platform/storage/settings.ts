/** The player's preferences: read once at start, kept in step between tabs. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { visiting } from "../kiosk";
import { announce, listen } from "./broadcast";
import { transact } from "./database";

export interface Setting<T> {
  current: ReadonlySignal<T>;
  /** Takes effect at once, even if it then cannot be stored. */
  change(changes: Partial<T>): void;
}

const stored = signal<Record<string, unknown>>({});
/** What a kiosk's visitor has changed, such as the sound. It is never stored. */
const visitors = signal<Record<string, unknown>>({});

/** Only what was changed is stored, so fields added later get their defaults. */
export function setting<T extends object>(name: string, defaults: () => T): Setting<T> {
  const own = computed(() => (visitors.value[name] ?? stored.value[name]) as Partial<T> | undefined);
  return {
    current: computed(() => ({ ...defaults(), ...own.value })),
    change(changes) {
      const value = { ...own.value, ...changes };
      if (visiting()) {
        visitors.value = { ...visitors.value, [name]: value };
        return;
      }
      stored.value = { ...stored.value, [name]: value };
      transact(["settings"], "readwrite", (transaction) => transaction.put("settings", name, value)).then(
        () => announce({ type: "settings" }),
        (error) => console.warn("A setting could not be stored.", error),
      );
    },
  };
}

/** What the player has chosen, without any defaults. */
export function storedSettings(): Record<string, unknown> {
  return stored.value;
}

/** Adds rows to lists, and fields that have no value yet. Whatever is chosen already stays. */
export async function addSettings(more: Record<string, unknown>): Promise<void> {
  await transact(["settings"], "readwrite", async (transaction) => {
    for (const [name, value] of Object.entries(more)) {
      transaction.put("settings", name, joined(await transaction.get("settings", name), value));
    }
  });
  await read();
  announce({ type: "settings" });
}

function joined(own: unknown, more: unknown): unknown {
  if (Array.isArray(own)) return own.concat(more);
  if (typeof own !== "object" || own === null) return own ?? more;
  const fields = new Map(Object.entries(own));
  for (const [name, value] of Object.entries(more as object))
    fields.set(name, joined(fields.get(name), value));
  return Object.fromEntries(fields);
}

export function forgetVisitorsSettings() {
  visitors.value = {};
}

export async function loadSettings(): Promise<void> {
  await read();
  listen((news) => news.type === "settings" && void read());
}

async function read() {
  const [names, values] = await transact(["settings"], "readonly", (transaction) =>
    Promise.all([transaction.keys("settings"), transaction.values("settings")]),
  );
  stored.value = Object.fromEntries(names.map((name, index) => [name, values[index]]));
}
