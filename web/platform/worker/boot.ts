// Starts Python. Everything downloads at once, and micropip is not on the start-up path.
import { type Lockfile, loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { siteRoot } from "./downloads";
import starter from "./start.py";

/** Made by toolchain/runtime.py. Paths are from the site's root. */
interface BootPlan {
  wasm: string;
  stdlib: string;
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

export async function startPython(): Promise<PyodideAPI> {
  const [python, ...packages] = await Promise.all([
    loadPyodide({
      createPyodideModule,
      indexURL: new URL("./", siteRoot + plan.wasm).href,
      stdLibURL: siteRoot + plan.stdlib,
      lockFileContents: plan.lock,
      packageBaseUrl: siteRoot,
      // Otherwise pydantic reads every package's metadata in search of plugins.
      env: { PYDANTIC_DISABLE_PLUGINS: "__all__" },
    }),
    ...plan.packages.map(download),
  ]);
  python.FS.mkdirTree(FOLDER);
  for (const { name, content } of packages) python.FS.writeFile(`${FOLDER}/${name}`, content);
  python.runPython(`${starter}\nstart("${FOLDER}")`, { filename: "start.py" });
  return python;
}

async function download(path: string) {
  const response = await fetch(path);
  return {
    name: path.slice(path.lastIndexOf("/") + 1),
    content: new Uint8Array(await response.arrayBuffer()),
  };
}

/** Installs one package of the lock file with micropip, which checks its hash. */
export async function install(python: PyodideAPI, name: string): Promise<void> {
  const ignore = () => {};
  await python.loadPackage("micropip", { messageCallback: ignore, errorCallback: ignore });
  await python.runPythonAsync(`import micropip\nawait micropip.install(${JSON.stringify(name)}, deps=False)`);
}
