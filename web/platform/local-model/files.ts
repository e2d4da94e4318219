/** The stored files of the model and its runtime. They are blobs, which stay on disk until read. */
import type { SiteFile } from "../../generated/protocol";
import { ConnectionLost, retrying } from "../connection";
import { randomId } from "../random";
import { formatSize, sizeOf } from "../sizes";
import { isFull, transact } from "../storage/database";
import { modelActivity } from "./choice";

const PART_BYTES = 20_000_000;

/** A download broke off, and can be taken up again. */
export class Interrupted extends Error {}

/** Undefined if any is missing. */
export async function readFiles(keys: string[]): Promise<Blob[] | undefined> {
  const found = await transact(["modelFiles"], "readonly", (transaction) =>
    Promise.all(keys.map((key) => transaction.get("modelFiles", key))),
  );
  return found.every((file) => file !== undefined) ? found : undefined;
}

/** Copies a file into storage in parts, and gives their keys. */
export async function storeFile(file: File, stop: AbortSignal): Promise<string[]> {
  const keys: string[] = [];
  for (let offset = 0; offset < file.size; offset += PART_BYTES) {
    stop.throwIfAborted();
    report("Saving the model", offset, file.size);
    const key = randomId();
    // Some browsers would store a slice as a mere link to the player's file, which may then be deleted.
    const copy = new Blob([await file.slice(offset, offset + PART_BYTES).arrayBuffer()]);
    await put(key, copy, file.size);
    keys.push(key);
  }
  return keys;
}

/** Stores those of the site's files that are not stored yet, each under its path. */
export async function download(files: SiteFile[], label: string, stop: AbortSignal): Promise<void> {
  const total = sizeOf(files);
  let done = 0;
  for (const file of files) {
    if (!(await readFiles([file.path]))) {
      report(label, done, total);
      await put(file.path, await fetchFile(file, stop, (bytes) => report(label, done + bytes, total)), total);
    }
    done += file.size;
  }
}

export function keepOnly(keys: string[]): Promise<void> {
  return transact(["modelFiles"], "readwrite", async (transaction) => {
    for (const key of await transaction.keys("modelFiles"))
      if (!keys.includes(key)) transaction.remove("modelFiles", key);
  });
}

async function fetchFile({ path, size }: SiteFile, stop: AbortSignal, onBytes: (count: number) => void) {
  const attempt = () =>
    receive(path, stop, onBytes).catch(() => {
      stop.throwIfAborted();
      throw new ConnectionLost();
    });
  const file = await retrying(attempt).catch(() => void stop.throwIfAborted());
  if (file?.size === size) return file;
  throw new Interrupted(
    "The download did not finish. Check your connection and try again, or reload the page.",
  );
}

async function receive(path: string, stop: AbortSignal, onBytes: (count: number) => void) {
  const chunks: BlobPart[] = [];
  let count = 0;
  // The browser's own cache would be a second copy.
  const reply = await fetch(path, { signal: stop, cache: "no-store" });
  const reader = reply.ok ? reply.body?.getReader() : undefined;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    chunks.push(chunk.value);
    count += chunk.value.length;
    onBytes(count);
  }
  return new Blob(chunks);
}

async function put(key: string, file: Blob, needed: number) {
  try {
    await transact(["modelFiles"], "readwrite", (transaction) => transaction.put("modelFiles", key, file));
  } catch (error) {
    throw new Error(
      isFull(error)
        ? `This browser has no room to keep ${formatSize(needed)} more. Free some space, or choose a smaller model.`
        : `This browser could not store ${formatSize(needed)}. The disk may be full, or this may be a private window.`,
    );
  }
}

function report(doing: string, done: number, total: number) {
  modelActivity.value = { label: `${doing} (${formatSize(total)})…`, fraction: done / total };
}
