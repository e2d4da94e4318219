/** wllama's own files: downloaded from this site when first needed, and then kept. */
import type { SiteFile } from "../../generated/protocol";
import { site } from "../site";
import { localModel } from "./choice";
import { download, readFiles } from "./files";
import type { Runtime } from "./messages";

/** Those for this browser, in the order of `Runtime`. A site may have been published without any. */
export function runtimeFiles(): SiteFile[] {
  const { library, wasm, compat_wasm, compat_glue } = site().runtime;
  const files = hasMemory64() ? [library, wasm] : [library, compat_wasm, compat_glue];
  return files.filter((file) => file !== undefined);
}

export async function obtainRuntime(stop: AbortSignal): Promise<Runtime> {
  const files = runtimeFiles();
  try {
    await download(files, "Downloading the software that runs the model", stop);
    if (files.length) localModel.change({ runtime: files.map(({ path }) => path) });
  } catch (error) {
    // An updated site may name a newer runtime. Offline, the one that is kept still works.
    if (stop.aborted || !localModel.current.value.runtime.length) throw error;
  }
  const [library, wasm, glue] = (await readFiles(localModel.current.value.runtime)) ?? [];
  if (!library || !wasm) throw new Error("The software that runs the model could not be had from this site.");
  return { library, wasm, glue };
}

function hasMemory64(): boolean {
  const moduleWithOne = [0, 97, 115, 109, 1, 0, 0, 0, 5, 3, 1, 4, 1];
  return WebAssembly.validate(Uint8Array.from(moduleWithOne));
}
