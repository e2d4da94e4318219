// Starts Python. Everything downloads at once, and micropip is not on the start-up path.
import { type Lockfile, loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { siteRoot } from "./downloads";
import glue from "./glue.py";
import siteCustomize from "./sitecustomize.py";
import starter from "./start.py";

/** Made by toolchain/runtime.py. Paths are from the site's root. */
interface BootPlan {
  wasm: string;
  stdlib: string;
  /** The extension module of pydantic. */
  extension: string;
  /** The wheels that start-up needs, and whatever else start.py looks for. */
  packages: string[];
  /** The size of all of the above. */
  bytes: number;
  /** The package in the lock that provides each module left out of start-up. */
  onDemand: Record<string, string>;
  lock: Lockfile;
}

declare const BOOT_PLAN: BootPlan;
export const plan = BOOT_PLAN;

const FOLDER = "/packages";

/** Where Python finds `plan.extension`. */
export const EXTENSION = `${FOLDER}/pydantic_core.so`;

/** Files by their path in Python's file system. */
function downloadPackages(): Promise<[string, Uint8Array][]> {
  const named = (path: string) => `${FOLDER}/${path.slice(path.lastIndexOf("/") + 1)}`;
  return Promise.all(plan.packages.map(async (path) => [named(path), await download(path)]));
}

/** An ordinary start, which needs nothing of Pyodide that is private. */
export async function startPython(): Promise<PyodideAPI> {
  const [python, extension] = await Promise.all([loadPython(), download(plan.extension)]);
  python.FS.writeFile(EXTENSION, extension, { canOwn: true });
  importEngine(python);
  python.FS.unlink(EXTENSION);
  return python;
}

/** Pyodide, with the packages in its file system. */
export async function loadPython(options: PyodideConfig = {}): Promise<PyodideAPI> {
  const packages = downloadPackages();
  packages.catch(() => {}); // It is awaited only once Pyodide has loaded.
  const loading = loadPyodide({
    createPyodideModule,
    indexURL: new URL("./", siteRoot + plan.wasm).href,
    stdLibURL: siteRoot + plan.stdlib,
    lockFileContents: plan.lock,
    packageBaseUrl: siteRoot,
    // Otherwise pydantic reads every package's metadata in search of plugins.
    env: { PYDANTIC_DISABLE_PLUGINS: "__all__" },
    ...options,
    async fsInit(files, paths) {
      files.writeFile(`${paths.sitePackages}/sitecustomize.py`, siteCustomize);
      await options.fsInit?.(files, paths);
    },
  });
  const python = await Promise.race([loading, refusal()]);
  python.FS.mkdirTree(FOLDER);
  for (const [path, content] of await packages) python.FS.writeFile(path, content, { canOwn: true });
  return python;
}

/** Rejects if the browser will not run Pyodide's WebAssembly. Pyodide only logs that, and then waits for ever. */
function refusal(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      WebAssembly.instantiateStreaming = instantiate;
      const making = instantiate(...given);
      making.catch((error) => {
        // Any other failure is of the download, which is reported and tried again where it is supervised.
        if (error instanceof RangeError) reject(new Error("The browser has too little memory for Python."));
        else if (error instanceof WebAssembly.CompileError)
          reject(new Error("pyodide.asm.wasm is damaged, or this browser is too old to run it."));
      });
      return making;
    };
  });
}

export function importEngine(python: PyodideAPI) {
  python.runPython(`${starter}\nstart("${FOLDER}", "${EXTENSION}")`, { filename: "start.py" });
  python.runPython(glue, { filename: "glue.py" });
}

/** Python starts without what comes this way, so it waits a moment for Pyodide to ask for its own files first. */
async function download(path: string) {
  await new Promise((next) => setTimeout(next));
  return new Uint8Array(await (await fetch(path)).arrayBuffer());
}

/** Installs one package of the lock file with micropip, which checks its hash. */
export async function install(python: PyodideAPI, name: string): Promise<void> {
  const ignore = () => {};
  await python.loadPackage("micropip", { messageCallback: ignore, errorCallback: ignore });
  await python.runPythonAsync(`import micropip\nawait micropip.install(${JSON.stringify(name)}, deps=False)`);
}
