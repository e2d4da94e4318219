// The worker's work of answering calls. client.ts is its other half.
import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { ConnectionLost, retrying } from "../connection";
import { install, plan, startPython } from "./boot";
import { superviseDownloads } from "./downloads";
import type { Envelope, FromWorker } from "./messages";
import { restoreSnapshot } from "./snapshot";

type Glue = (message: string, data: Uint8Array) => PyProxy;

function post(message: FromWorker, transfer: Transferable[] = []) {
  self.postMessage(message, { transfer });
}

function die(error: unknown) {
  const message = error instanceof Error ? error.message : String(error);
  post({ kind: "died", message, cut: error instanceof ConnectionLost });
}

let started = false;
let received = 0;
let downloadFailure: Error | undefined;

async function start(cacheName: string) {
  superviseDownloads(
    (count) => {
      received += count;
      post({ kind: "progress", progress: Math.min(1, received / plan.bytes) });
    },
    // Pyodide waits for ever on a file that fails while it starts, and hides the cause of one that fails later.
    (error) => {
      downloadFailure = error;
      if (!started) die(error);
    },
  );
  const restored = await restoreSnapshot(cacheName);
  if (!restored) post({ kind: "no-snapshot" });
  const python = restored ?? (await startPython());
  started = true;
  post({ kind: "ready", restored: restored !== undefined });
  return { python, call: python.globals.get("call") as Glue };
}

const installed = new Set<string>();

/** A call that imports a module left out of start-up changes nothing, so it is repeated once that is there. */
async function answer(python: PyodideAPI, call: Glue, request: Envelope): Promise<void> {
  const result = call(request.message, request.data);
  const [outcome, message, extra] = result.toJs() as [string, string, unknown];
  result.destroy();
  if (outcome === "answer") {
    const data = extra as Envelope["data"];
    return post({ kind: "answer", message, data }, [data.buffer]);
  }
  const wanted = plan.onDemand[outcome];
  if (!wanted || installed.has(wanted)) return post({ kind: "fault", message, detail: String(extra) });
  try {
    await retrying(() => {
      downloadFailure = undefined;
      return install(python, wanted).catch((error) => Promise.reject(downloadFailure ?? error));
    });
  } catch (error) {
    const cause = downloadFailure?.message ?? "Part of the engine could not be loaded.";
    return post({ kind: "fault", message: `${cause} Go online and try again.`, detail: String(error) });
  }
  installed.add(wanted);
  return answer(python, call, request);
}

export function answerCalls(cacheName: string) {
  const engine = start(cacheName);
  let queue: Promise<unknown> = engine.catch((error) => die(downloadFailure ?? error));
  self.onmessage = ({ data: request }: MessageEvent<Envelope>) => {
    queue = queue
      .then(() => engine)
      .then(({ python, call }) => answer(python, call, request))
      .catch(die);
  };
}
