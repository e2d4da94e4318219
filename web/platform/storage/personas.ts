/** The player's own characters, which any world that allows them can be played as. */
import { computed } from "@preact/signals";
import { randomId } from "../random";
import { setting } from "./settings";

export interface Persona {
  id: string;
  name: string;
  description: string;
}

const library = setting("personas", () => ({ all: [] as Persona[] }));

export const personas = computed(() => library.current.value.all);

/** Replaces the persona with this id, or adds one. Gives its id. */
export function savePersona({ id, name, description }: Persona): string {
  const saved = { id: id || randomId(), name: name.trim(), description };
  const known = personas.value.some((one) => one.id === id);
  library.change({
    all: known ? personas.value.map((one) => (one.id === id ? saved : one)) : [...personas.value, saved],
  });
  return saved.id;
}

export function deletePersona(id: string): void {
  library.change({ all: personas.value.filter((one) => one.id !== id) });
}
