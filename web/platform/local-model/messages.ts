/** What the page and the model's worker say to each other. */

export interface Runtime {
  library: Blob;
  wasm: Blob;
  /** Only for the compat build. */
  glue?: Blob | undefined;
}

export type ToModel =
  | { kind: "load"; id: number; runtime: Runtime; file: Blob; context: number }
  /** `body` is the engine's chat request, untouched. */
  | { kind: "chat"; id: number; body: string }
  | { kind: "stop"; id: number };

export type FromModel = { id: number } & (
  | { kind: "progress"; fraction: number }
  | { kind: "event"; json: string }
  | { kind: "done" }
  /** After a `fatal` failure the worker is of no more use. */
  | { kind: "failed"; message: string; fatal: boolean }
);
