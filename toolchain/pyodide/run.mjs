// Runs Python scripts in one Pyodide interpreter under Node. Takes one argument, the JSON of
// { scripts: [file], mounts: { guest folder: host folder }, env, stdlib }.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const { scripts, mounts, env, stdlib } = JSON.parse(process.argv[2]);
const pyodide = await loadPyodide({ env, stdLibURL: stdlib });
for (const [guest, host] of Object.entries(mounts)) pyodide.mountNodeFS(guest, host);
try {
  for (const script of scripts) {
    await pyodide.runPythonAsync(readFileSync(script, "utf8"), { filename: script });
    await pyodide.runPythonAsync("await main()");
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
