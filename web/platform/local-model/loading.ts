/** Keeps at most one model in memory, for as long as it is the storyteller. */
import { computed, effect } from "@preact/signals";
import { storyteller } from "../engine/storyteller";
import { type KeptModel, LOCAL_CONTEXT, localModel, modelActivity } from "./choice";
import { readFiles } from "./files";
import { obtainRuntime } from "./runtime";
import { Session } from "./session";

const SHORT_OF_MEMORY = /alloc|out of memory|enlarge memory|memory access/i;

let loaded: { session: Session; parts: string; context: number } | undefined;

const chosen = computed(() => storyteller.current.value.preset === "browser");
effect(() => {
  if (!chosen.value) unload();
});

export function unload() {
  loaded?.session.end();
  loaded = undefined;
}

/** The kept model, ready to answer. It is loaded again if it or the context size has changed. */
export async function keptSession(stop: AbortSignal): Promise<Session> {
  const { model } = localModel.current.value;
  if (loaded && !loaded.session.ended && loaded.parts === model?.parts.join() && loaded.context === context())
    return loaded.session;
  return load(model, stop);
}

/** Loads a stored model in place of any other. Its errors are fit to show. */
export async function load(model: KeptModel | undefined, stop: AbortSignal): Promise<Session> {
  const parts = model && (await readFiles(model.parts));
  if (!model || !parts) {
    throw new Error("The model is no longer stored in this browser. Choose it again in the settings.");
  }
  const runtime = await obtainRuntime(stop);
  stop.throwIfAborted();
  unload();
  const session = new Session();
  const current = { session, parts: "", context: context() };
  loaded = current;
  const abandon = () => session.end();
  stop.addEventListener("abort", abandon);
  const label = "Loading the model…";
  modelActivity.value = { label };
  try {
    await session.load(runtime, new Blob(parts), current.context, (news) => {
      if (news.kind === "progress") modelActivity.value = { label, fraction: news.fraction };
    });
  } catch (error) {
    stop.throwIfAborted();
    throw new Error(explained((error as Error).message));
  } finally {
    stop.removeEventListener("abort", abandon);
  }
  current.parts = model.parts.join();
  return session;
}

function context(): number {
  const { preset, context_tokens } = storyteller.current.value;
  return (preset === "browser" && context_tokens) || LOCAL_CONTEXT;
}

function explained(log: string): string {
  if (SHORT_OF_MEMORY.test(log)) {
    return "The model does not fit in this browser’s memory. Close other tabs, lower the context size or choose a smaller model.";
  }
  if (/architecture/.test(log)) return "This kind of model cannot run here. Choose another chat model.";
  if (/corrupted|incomplete|failed to (read|load)/.test(log)) {
    return "The model file is damaged or incomplete. Download it again, or choose another.";
  }
  return `The model could not be loaded (${log.trim().split("\n").at(-1)?.slice(0, 120)}). Try again, or choose another.`;
}
