// Makes and restores a snapshot of Python's memory with the engine imported. Everything that leans on private
// parts of Pyodide and Emscripten is here, and tests/browser/test_snapshot.py fails if an upgrade changes them.
//
// Pyodide's snapshots know nothing of extension modules. So pydantic's is linked before Python starts, both when
// making and when restoring, which gives it the same addresses in memory and in the function table each time.
import type { PyodideAPI, PyodideConfig } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { ConnectionLost } from "../connection";
import { dropSnapshot, findSnapshot, storeSnapshot } from "../storage/snapshots";
import { EXTENSION, importEngine, loadPython, plan } from "./boot";
import { superviseDownloads } from "./downloads";
import type { FromMaker } from "./messages";
import { type PackedMemory, pack, unpack } from "./packing";
import warm from "./warm.py";

interface Emscripten {
  HEAPU8: Uint8Array<ArrayBuffer>;
  wasmTable: WebAssembly.Table;
  growMemory(bytes: number): void;
  newDSO(path: string, handle: undefined, exports: "loading"): { global: boolean; exports: unknown };
  loadWebAssemblyModule(code: WebAssembly.Module, flags: object, path: string, scope: object): unknown;
}

/** It goes through both the extension and the engine, and changes nothing. */
const TRIAL = `'"presets"' in handle('{"type": "start", "task": 0, "call": {"type": "presets"}}')[0]`;

/** Python as it was in the site's snapshot, if there is one and it is sound. One that is not is deleted. */
export async function restoreSnapshot(cacheName: string): Promise<PyodideAPI | undefined> {
  const stored = cacheName && (await findSnapshot(cacheName, self.location));
  if (!stored) return undefined;
  try {
    const { head, memory } = unpack(stored);
    const { python } = await loadLinked({ _loadSnapshot: head }, memory);
    if (python.runPython(TRIAL) === true) return python;
  } catch (error) {
    if (error instanceof ConnectionLost) throw error;
  }
  await dropSnapshot(cacheName);
  return undefined;
}

/** All that the making worker does. It is sent nothing but leave to go on. */
export async function makeSnapshot(cacheName: string): Promise<void> {
  const tell = (news: FromMaker) => self.postMessage(news);
  const leave = () =>
    new Promise((resume) => {
      self.onmessage = resume;
      tell("waiting");
    });
  superviseDownloads(
    () => {},
    () => tell("cut"),
  );
  try {
    const { python, tableHasGrown } = await loadLinked({ _makeSnapshot: true });
    await leave();
    importEngine(python);
    for (const _ of python.runPython(`${warm}\nwarm_up()`, { filename: "warm.py" })) await leave();
    if (tableHasGrown()) throw new Error("Python refers to functions that a restored one would lack.");
    await leave();
    const whole = python.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
    const [, headSize] = new Uint32Array(whole.buffer);
    const packed = await pack(whole.subarray(0, headSize), whole.subarray(headSize));
    await storeSnapshot(cacheName, self.location, packed);
    tell("stored");
  } catch (error) {
    console.warn("The engine's snapshot was not made.", error);
    tell("failed");
  }
}

/**
 * Pyodide is given only a snapshot's head, which it reads once its module is made. The `memory` is read meanwhile,
 * and copied straight into the module, since each further copy of it would take a twentieth of a return visit.
 */
async function loadLinked(options: PyodideConfig, memory?: Promise<PackedMemory>) {
  const extension = WebAssembly.compileStreaming(fetch(plan.extension));
  memory?.catch(() => {}); // It is awaited later.
  let code: WebAssembly.Module;
  const compiled = extension.then(
    (result) => {
      code = result;
    },
    () => {},
  );
  let tableHasGrown = () => false;

  const create: typeof createPyodideModule = async (settings) => {
    // Emscripten makes the settings into the module.
    const module = settings as unknown as Emscripten;
    const linked = new Promise<void>((resolve, reject) => {
      const onRuntimeInitialized = () => {
        try {
          link(module, code);
          const { length } = module.wasmTable;
          tableHasGrown = () => module.wasmTable.length > length;
          resolve();
        } catch (error) {
          reject(error);
        }
      };
      Object.assign(settings, { onRuntimeInitialized });
    });
    const [made, packed] = await Promise.all([createPyodideModule(settings), memory, extension, linked]);
    if (packed) fill(module, packed);
    return made;
  };

  // Pyodide waits for `fsInit` before it initialises its runtime, so the two modules compile side by side.
  const fsInit = () => compiled;
  const python = await loadPython({ ...options, createPyodideModule: create, fsInit });
  return { python, tableHasGrown };
}

function link(module: Emscripten, code: WebAssembly.Module) {
  const library = module.newDSO(EXTENSION, undefined, "loading");
  library.global = false;
  library.exports = module.loadWebAssemblyModule(code, {}, EXTENSION, {});
}

function fill(module: Emscripten, memory: PackedMemory) {
  if (memory.size > module.HEAPU8.length) module.growMemory(memory.size);
  if (memory.size !== module.HEAPU8.length) throw new Error("There is no room for the snapshot.");
  memory.copyTo(module.HEAPU8);
}
