// What the page and the service worker say to each other.

/** `check`: fetch whatever the cache lacks, then report. `activate`: replace the running version. */
export type ToService = "check" | "activate";

export type FromService = { scope: string } & (
  | { kind: "progress"; progress: number }
  | { kind: "saved" }
  | { kind: "failed"; message: string }
);
