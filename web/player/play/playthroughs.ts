/**
 * The journeys that this tab has open. One stays open after the player leaves its screen until its
 * turn has ended and is saved, so leaving never loses paid-for prose.
 */
import { effect, type Signal, signal } from "@preact/signals";
import { journeyEntry } from "../../platform/storage/journeys";
import { Playthrough } from "./playthrough";

const open = new Map<string, { playthrough: Playthrough; users: Signal<number> }>();

export const openPlaythroughs = signal<readonly Playthrough[]>([]);

addEventListener("beforeunload", (event) => {
  if ([...open.values()].some(({ playthrough }) => playthrough.saveFailure.value)) event.preventDefault();
});

/** Opens a journey until `release` is called. */
export function holdJourney(id: string): { playthrough: Playthrough; release: () => void } {
  const { playthrough, users } = open.get(id) ?? start(id);
  users.value = users.peek() + 1;
  // Released a moment later, so that the next screen can take the journey over from this one.
  return { playthrough, release: () => void setTimeout(() => users.value--) };
}

export async function withJourney<T>(id: string, work: (playthrough: Playthrough) => Promise<T>): Promise<T> {
  const { playthrough, release } = holdJourney(id);
  try {
    return await work(playthrough);
  } finally {
    release();
  }
}

/** Whether there is anything to show under this id, in storage or only in this tab. */
export function journeyExists(id: string): boolean {
  const playthrough = open.get(id)?.playthrough;
  return Boolean(
    journeyEntry(id) || (playthrough && (playthrough.saveFailure.value || playthrough.changing.value)),
  );
}

export function abandonJourney(id: string) {
  open.get(id)?.playthrough.abandon();
}

function start(id: string) {
  const entry = { playthrough: new Playthrough(id), users: signal(0) };
  const { playthrough, users } = entry;
  open.set(id, entry);
  queueMicrotask(() => {
    openPlaythroughs.value = [...openPlaythroughs.peek(), playthrough];
    const stopWatching = effect(() => {
      if (users.value > 0 || !playthrough.idle.value || playthrough.saveFailure.value) return;
      open.delete(id);
      openPlaythroughs.value = openPlaythroughs.peek().filter((other) => other !== playthrough);
      playthrough.close();
      queueMicrotask(() => stopWatching());
    });
  });
  return entry;
}
