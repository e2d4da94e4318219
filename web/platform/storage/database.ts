/** The site's one database, and whether it can be trusted to last. */
import { signal } from "@preact/signals";
import { siteScoped } from "../site";
import type { Backend } from "./backend";
import { indexedBackend } from "./indexed";
import { memoryBackend } from "./memory";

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

export const transact: Backend = (tables, mode, work) => backend(tables, mode, work);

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
