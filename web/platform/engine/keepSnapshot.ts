/** Decides whether and when the engine's snapshot is made. worker/snapshot.ts makes and restores it. */
import { computed, effect } from "@preact/signals";
import { offline } from "../offline/offline";
import { siteScoped } from "../site";
import { roomMade, storageKind } from "../storage/database";
import { slot } from "../storage/slots";
import { dropSnapshot, findSnapshot, SNAPSHOTS, snapshotKey } from "../storage/snapshots";
import { workerAddress } from "../worker/client";
import { type FromMaker, MAKER } from "../worker/messages";
import { callsRunning, engineStatus } from "./engine";

/** How long nothing must have happened before the work begins or goes on. */
const QUIET_MS = 2000;
/** A few times the snapshot's size, so that it never takes the last of the room. */
const ROOM_NEEDED = 200e6;
/** After this many tries in a row that led to no restored start, there is a pause before each further one. */
const MOST_TRIES = 3;
const PAUSE_MS = 7 * 24 * 60 * 60 * 1000;

/** It is written before a try, since one that exhausts a phone's memory has no chance to say so. */
const tried = slot<{ build: string; count: number; at: number }>("always", "snapshot-tries");

/** The offline copy comes first, for the network and for space. */
const busy = computed(
  () =>
    callsRunning.value > 0 ||
    engineStatus.value.phase !== "ready" ||
    ["waiting", "saving"].includes(offline.value.phase),
);

/** Call it once, when the engine is first ready. Whatever goes wrong, the next start is only an ordinary one. */
export async function keepSnapshot(): Promise<void> {
  const status = engineStatus.peek();
  const restored = status.phase === "ready" && status.restored;
  if (restored) tried.write(undefined);
  effect(() => {
    if (roomMade.value > 0) noteTries(MOST_TRIES);
  });
  if (restored || !isSecureContext || storageKind.peek() !== "disk") return;
  const cacheName = siteScoped(SNAPSHOTS);
  await quiet();
  try {
    // One tab makes it for all.
    await navigator.locks.request(cacheName, { ifAvailable: true }, (lock) => lock && replace(cacheName));
  } catch {
    noteTries(MOST_TRIES);
  }
}

async function replace(cacheName: string) {
  if (await findSnapshot(cacheName, workerAddress())) return;
  await dropSnapshot(cacheName); // An earlier build's.
  const last = tried.read();
  const count = last?.build === snapshotKey(workerAddress()) ? last.count : 0;
  if (last && count >= MOST_TRIES && Math.abs(Date.now() - last.at) < PAUSE_MS) return;
  // Safari before 17 cannot say.
  const { quota = Infinity, usage = 0 } = (await navigator.storage.estimate?.()) ?? {};
  if (quota - usage < ROOM_NEEDED) return;
  noteTries(count + 1);
  // Where tries cannot be counted, they would never stop.
  if (tried.read()?.count === count + 1) await make(cacheName);
}

function noteTries(count: number) {
  tried.write({ build: snapshotKey(workerAddress()), count, at: Date.now() });
}

/** It rejects if another try would go no better. */
function make(cacheName: string): Promise<void> {
  const maker = new Worker(workerAddress(), { type: "module", name: MAKER + cacheName });
  return new Promise<void>((resolve, reject) => {
    maker.onerror = (event) => {
      event.preventDefault();
      resolve();
    };
    maker.onmessage = async ({ data: news }: MessageEvent<FromMaker>) => {
      if (news === "stored" || news === "cut") return resolve();
      if (news === "failed") return reject();
      if (busy.peek()) await quiet();
      maker.postMessage(undefined);
    };
  }).finally(() => maker.terminate());
}

function quiet(): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (busy.value) return;
      const timer = setTimeout(() => resolve(stop()), QUIET_MS);
      return () => clearTimeout(timer);
    });
  });
}
