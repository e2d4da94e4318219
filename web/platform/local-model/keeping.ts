/** Choosing and removing the model. The one that is kept is replaced only by one that has loaded. */
import { signal } from "@preact/signals";
import type { ShippedModel } from "../../generated/protocol";
import { site } from "../site";
import { sizeOf } from "../sizes";
import { requestPersistence } from "../storage/database";
import { type KeptModel, localModel, modelActivity } from "./choice";
import { download, Interrupted, keepOnly, storeFile } from "./files";
import { checkGguf } from "./gguf";
import { load, unload } from "./loading";

/** Set while a model is being added, which goes on when the settings are closed. Abort it to cancel. */
export const adding = signal<AbortController | undefined>(undefined);

/** Why the last model was not added. */
export const refusal = signal("");

export function addFile(file: File): Promise<boolean> {
  return add(async (stop) => {
    await checkGguf(file);
    return { name: file.name, size: file.size, parts: await storeFile(file, stop) };
  });
}

export function addShipped({ name, parts }: ShippedModel): Promise<boolean> {
  return add(async (stop) => {
    await download(parts, "Downloading the model", stop);
    return { name, size: sizeOf(parts), parts: parts.map(({ path }) => path) };
  });
}

export async function removeModel(): Promise<void> {
  unload();
  localModel.change({ model: undefined, runtime: [], declined: true });
  await keepOnly([]);
}

async function add(store: (stop: AbortSignal) => Promise<KeptModel>): Promise<boolean> {
  if (adding.value) return false;
  const job = new AbortController();
  adding.value = job;
  refusal.value = "";
  let resumable: string[] = [];
  try {
    const model = await store(job.signal);
    await load(model, job.signal);
    localModel.change({ model });
    requestPersistence();
    return true;
  } catch (error) {
    if (!job.signal.aborted) refusal.value = (error as Error).message;
    // What has arrived of a broken download need not arrive again.
    if (error instanceof Interrupted) resumable = site().gguf?.parts.map(({ path }) => path) ?? [];
    return false;
  } finally {
    const { model, runtime } = localModel.current.value;
    // Whatever a failure here leaves behind is swept up the next time.
    await keepOnly([...(model?.parts ?? []), ...runtime, ...resumable]).catch(() => {});
    modelActivity.value = undefined;
    adding.value = undefined;
  }
}
