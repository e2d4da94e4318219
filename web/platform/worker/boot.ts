// Starts Python. Everything downloads at once, and wheels are unpacked here while WebAssembly compiles,
// so neither micropip nor Python's zipfile is on the start-up path.
import { unzipSync } from "fflate";
import { type Lockfile, loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { siteRoot } from "./downloads";

/** Made by toolchain/runtime.py. Paths are from the site's root. */
interface BootPlan {
  wasm: string;
  stdlib: string;
  wheels: string[];
  /** The size of all of the above. */
  bytes: number;
  /** The package in the lock that provides each module left out of start-up. */
  onDemand: Record<string, string>;
  lock: Lockfile;
}

declare const BOOT_PLAN: BootPlan;
export const plan = BOOT_PLAN;

export function startPython(): Promise<PyodideAPI> {
  const unpacked = Promise.all(plan.wheels.map(unpack));
  return loadPyodide({
    createPyodideModule,
    indexURL: new URL("./", siteRoot + plan.wasm).href,
    stdLibURL: siteRoot + plan.stdlib,
    lockFileContents: plan.lock,
    packageBaseUrl: siteRoot,
    // Otherwise pydantic reads every package's metadata in search of plugins.
    env: { PYDANTIC_DISABLE_PLUGINS: "__all__" },
    async fsInit(files, { sitePackages }) {
      for (const [name, content] of (await unpacked).flatMap((wheel) => Object.entries(wheel))) {
        const path = `${sitePackages}/${name}`;
        files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        if (!name.endsWith("/")) files.writeFile(path, content);
      }
    },
  });
}

async function unpack(wheel: string) {
  const response = await fetch(wheel);
  return unzipSync(new Uint8Array(await response.arrayBuffer()));
}

/** Installs one package of the lock file with micropip, which checks its hash. */
export async function install(python: PyodideAPI, name: string): Promise<void> {
  const ignore = () => {};
  await python.loadPackage("micropip", { messageCallback: ignore, errorCallback: ignore });
  await python.runPythonAsync(`import micropip\nawait micropip.install(${JSON.stringify(name)}, deps=False)`);
}
