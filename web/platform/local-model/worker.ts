// Runs wllama. It starts its own workers from blobs, which the page's CSP forbids, so it lives here.
import type * as Library from "@wllama/wllama";
import type { FromModel, Runtime, ToModel } from "./messages";

/** The prompt is read this many tokens at a time, and progress and Stop come between. */
const BATCH = 64;
/** Interpreting, narrating and recording each keep their last prompt, as reading one is the slow part. */
const SLOTS = 3;
const REFEREE_TOKENS = 3072;
const GZIP_MARK = 0x1f;

let model: Library.Wllama | undefined;
const stoppers = new Map<number, AbortController>();
/** llama.cpp gives the cause of a failure only in its log. */
let complaints: string[] = [];

const tell = (news: FromModel) => postMessage(news);

self.onmessage = async ({ data: order }: MessageEvent<ToModel>) => {
  const { id } = order;
  if (order.kind === "stop") return stoppers.get(id)?.abort();
  complaints = [];
  try {
    await (order.kind === "load" ? load(order) : chat(id, order.body));
    tell({ id, kind: "done" });
  } catch (error) {
    const { name = "", message = String(error) } = error as Partial<Error>;
    const fatal = order.kind === "load" || name === "RuntimeError" || !name;
    tell({ id, kind: "failed", message: fatal ? [...complaints, message].join("\n") : message, fatal });
  } finally {
    stoppers.delete(id);
  }
};

async function load({ id, runtime, file, context }: Extract<ToModel, { kind: "load" }>) {
  model = await start(runtime, (message) => tell({ id, kind: "failed", message, fatal: true }));
  await model.loadModel([watched(file, (fraction) => tell({ id, kind: "progress", fraction }))], {
    n_ctx: context + REFEREE_TOKENS,
    n_batch: BATCH,
    n_ubatch: BATCH,
    n_parallel: SLOTS,
    cache_idle_slots: false,
    reasoning: false,
    warmup: false,
  });
  // wllama reports a file that llama.cpp refused as an empty model.
  if (!(model.getLoadedContextInfo().n_ctx > 0)) throw new Error("The model is empty.");
}

async function start(runtime: Runtime, onCrash: (message: string) => void): Promise<Library.Wllama> {
  const { Wllama }: typeof Library = await import(await addressOf(runtime.library, "text/javascript"));
  const wasmPath = await addressOf(runtime.wasm, "application/wasm");
  const code = runtime.glue && (await (await unpacked(runtime.glue, "text/javascript")).text());
  const error = (entry: unknown) =>
    entry instanceof ErrorEvent ? onCrash(entry.message) : complaints.push(String(entry));
  const ignore = () => {};
  const wllama = new Wllama(
    { default: wasmPath },
    {
      logger: { debug: ignore, log: ignore, warn: ignore, error },
      // Its own store goes unused, and cannot be made on a plain-http address.
      cacheManager: {} as Library.CacheManager,
    },
  );
  // Left to choose, it would fetch its compat build from a CDN.
  wllama.getWorkerResources = () => ({
    wasmPath,
    jsPath: code ? { code } : undefined,
    compat: Boolean(code),
  });
  return wllama;
}

async function chat(id: number, body: string) {
  const stopper = new AbortController();
  stoppers.set(id, stopper);
  await model?.createChatCompletion({
    ...JSON.parse(body),
    stream: true,
    return_progress: true,
    abortSignal: stopper.signal,
    onData(event: { prompt_progress?: { total: number; processed: number; cache: number } }) {
      if (!event.prompt_progress) return tell({ id, kind: "event", json: JSON.stringify(event) });
      const { total, processed, cache } = event.prompt_progress;
      tell({ id, kind: "progress", fraction: (processed - cache) / Math.max(1, total - cache) });
    },
  });
}

async function unpacked(file: Blob, type: string): Promise<Blob> {
  // The runtime that the first release stored is gzip, and is still used while the page is offline.
  const [first] = new Uint8Array(await file.slice(0, 1).arrayBuffer());
  const bytes = file.stream().pipeThrough(new DecompressionStream(first === GZIP_MARK ? "gzip" : "deflate"));
  return new Response(bytes, { headers: { "Content-Type": type } }).blob();
}

async function addressOf(file: Blob, type: string): Promise<string> {
  return URL.createObjectURL(await unpacked(file, type));
}

/** wllama has no progress for loading, but where it can it reads the file a slice at a time. */
function watched(file: Blob, onProgress: (fraction: number) => void): Blob {
  const slice = file.slice.bind(file);
  let read = 0;
  file.slice = (...range) => {
    const part = slice(...range);
    read += part.size;
    onProgress(Math.min(1, read / file.size));
    return part;
  };
  return file;
}
