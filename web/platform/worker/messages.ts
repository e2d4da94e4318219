// What the page and the worker say to each other. The worker answers calls one at a time, in order.

/** One message of the engine's protocol: JSON text, and bytes beside it for files and reply chunks. */
export interface Envelope {
  message: string;
  data: Uint8Array<ArrayBuffer>;
}

export type FromWorker =
  /** A download moved on. It also shows that the worker is alive. */
  | { kind: "progress"; progress: number }
  /** Python starts in the ordinary way, which may be silent for long on a slow device. */
  | { kind: "no-snapshot" }
  /** `restored` says that Python came from the snapshot. */
  | { kind: "ready"; restored: boolean }
  | ({ kind: "answer" } & Envelope)
  /** The call failed, and the interpreter can take another. */
  | { kind: "fault"; message: string; detail: string }
  /** The interpreter could not start, or can never run again. `cut` says that the network was the cause. */
  | { kind: "died"; message: string; cut: boolean };

/**
 * A worker is named for the cache that has its site's snapshot, and with no name it does without one. This goes
 * before the name of a worker that is to make the snapshot, and answers no calls.
 */
export const MAKER = "making ";

/** After `waiting`, the maker rests until the page sends an empty message. `cut` means a download failed. */
export type FromMaker = "waiting" | "stored" | "cut" | "failed";
