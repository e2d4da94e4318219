/** The site's one database, and whether it can be trusted to last. */
import { signal } from "@preact/signals";
import { siteScoped } from "../site";
import type { Backend } from "./backend";
import { indexedBackend } from "./indexed";
import { memoryBackend } from "./memory";
import { dropSnapshots } from "./snapshots";

/** `memory`: the browser denies storage. `outdated`: a newer version of the site has the database. */
export const storageKind = signal<"disk" | "memory" | "outdated">("disk");

/** Whether the browser has promised not to evict our data. */
export const persistent = signal(false);

/** The site's data was cleared while this page was open, and the player has not acknowledged it yet. */
export const storageCleared = signal(false);

const clearing = new Set<() => void>();

/** Returns the function that stops listening. */
export function whenCleared(hear: () => void): () => void {
  clearing.add(hear);
  return () => clearing.delete(hear);
}

let backend = memoryBackend();
let askedToPersist = false;

/** How many times the engine's snapshot has been deleted to make room for a write. */
export const roomMade = signal(0);
let makingRoom: Promise<void> | undefined;

export const transact: Backend = async (tables, mode, work) => {
  // A later write must not overtake one that is about to be tried again.
  if (makingRoom) await makingRoom;
  const before = roomMade.peek();
  try {
    return await backend(tables, mode, work);
  } catch (error) {
    if (!isFull(error)) throw error;
    makingRoom ??= makeRoom();
    await makingRoom;
    if (roomMade.peek() === before) throw error;
    return backend(tables, mode, work);
  }
};

async function makeRoom() {
  if (await dropSnapshots()) roomMade.value++;
  makingRoom = undefined;
}

export async function openDatabase(): Promise<void> {
  try {
    backend = await indexedBackend(siteScoped("saves"), {
      superseded() {
        storageKind.value = "outdated";
      },
      cleared() {
        storageCleared.value = true;
        for (const hear of clearing) hear();
      },
    });
    notePersistence(navigator.storage?.persisted?.());
  } catch (error) {
    storageKind.value = isNamed(error, "VersionError") ? "outdated" : "memory";
  }
}

/** Called once there is something to lose, because Firefox asks the player. */
export function requestPersistence() {
  if (askedToPersist || persistent.value || storageKind.value !== "disk") return;
  askedToPersist = true;
  notePersistence(navigator.storage?.persist?.());
}

export function isFull(error: unknown): boolean {
  return isNamed(error, "QuotaExceededError");
}

function isNamed(error: unknown, name: string): boolean {
  return error instanceof DOMException && error.name === name;
}

function notePersistence(answer: Promise<boolean> | undefined) {
  void answer
    ?.catch(() => false)
    .then((granted) => {
      persistent.value ||= granted;
    });
}
