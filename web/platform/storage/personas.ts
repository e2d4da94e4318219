/** The player's own characters, which any world that allows them can be played as. */

import { computed } from "@preact/signals";
import { visiting } from "../kiosk";
import { randomId } from "../random";
import { transact } from "./database";
import { setting } from "./settings";

export interface Persona {
  id: string;
  name: string;
  description: string;
}

const NAME = "personas";
const library = setting(NAME, () => ({ all: [] as Persona[] }));

export const personas = computed(() => (visiting() ? [] : library.current.value.all));

/** Replaces the persona with this id, or adds one. Gives its id. */
export async function savePersona({ id, name, description }: Persona): Promise<string> {
  const saved = { id: id || randomId(), name: name.trim(), description };
  const all = personas.value;
  await store(
    all.some((one) => one.id === id) ? all.map((one) => (one.id === id ? saved : one)) : [...all, saved],
  );
  return saved.id;
}

export function deletePersona(id: string): Promise<void> {
  return store(personas.value.filter((one) => one.id !== id));
}

/** A setting takes effect even if it cannot be stored, but a persona must not look saved until it is. */
async function store(all: Persona[]): Promise<void> {
  try {
    await transact(["settings"], "readwrite", (transaction) => transaction.put("settings", NAME, { all }));
  } catch (cause) {
    throw new Error("Your personas could not be saved. Free some space on this device, and try again.", {
      cause,
    });
  }
  library.change({ all });
}
