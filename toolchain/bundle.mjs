// Bundles the shell, the workers and the service worker with esbuild, and draws the site's icons. Takes
// one argument, the JSON of { out, plan }, and prints the JSON of what index.html must link to.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";

const { out, plan } = JSON.parse(process.argv[2]);
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

let icons;
function iconPath(name) {
  icons ??= readJson("node_modules/@iconify-json/game-icons/icons.json");
  const icon = icons.icons[name] ?? icons.icons[icons.aliases?.[name]?.parent];
  if (!icon) throw new Error(`There is no game-icon called "${name}".`);
  return [...icon.body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join(" ");
}

/** The modules that web/build.d.ts declares. */
const gameIcons = {
  name: "game-icons",
  setup(plugin) {
    plugin.onResolve({ filter: /^game-icons?:/ }, ({ path }) => ({ path, namespace: "icon" }));
    plugin.onLoad({ filter: /^game-icon:/, namespace: "icon" }, ({ path }) => ({
      contents: iconPath(path.split(":")[1]),
      loader: "text",
    }));
    plugin.onLoad({ filter: /^game-icons:worlds$/, namespace: "icon" }, () => {
      const paths = readJson("web/ui/display/world-icons.json").map((name) => [name, iconPath(name)]);
      return { contents: `export default ${JSON.stringify(Object.fromEntries(paths))}` };
    });
  },
};

/**
 * MQTT.js's own browser build is half as large again as the parts that a relay needs, which are written for Node.
 * Its worker's timers and MQTT 5's cache of topics are never used.
 */
const PROCESS = resolve("web/platform/relay/process.ts");
const mqttParts = {
  name: "mqtt-parts",
  setup(plugin) {
    plugin.onResolve({ filter: /^(worker-timers|lru-cache)$/ }, ({ path }) => ({
      path,
      namespace: "unused",
    }));
    plugin.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
    plugin.onResolve({ filter: /^process\/?$/ }, () => ({ path: PROCESS }));
    plugin.onLoad(
      { filter: /node_modules[\\/](mqtt|mqtt-packet|process-nextick-args|rfdc)[\\/].*\.js$/ },
      ({ path }) => {
        const source = readFileSync(path, "utf8");
        const globals = `var process = require("process/");`;
        const buffer = /\bBuffer \}/.test(source) ? "" : `var { Buffer } = require("buffer");`;
        return { contents: `"use strict";${globals}${buffer}${source}` };
      },
    );
  },
};

/**
 * esbuild makes a chunk for each set of entries that share a module, which would cut the first screen into dozens of
 * requests. Here every script that is fetched later imports the entry too, so all that the entry needs is one chunk.
 */
function sharingTheEntry(entry, { inputs }) {
  const atOnce = importedAtOnce(inputs, entry);
  const links = Object.values(inputs).flatMap(({ imports }) => imports);
  const later = links.filter(({ kind, path }) => kind === "dynamic-import" && !atOnce.has(path));
  const paths = new Set(later.map(({ path }) => resolve(path)));
  const added = `\nimport ${JSON.stringify(resolve(entry))};`;
  return {
    name: "sharing-the-entry",
    setup(plugin) {
      plugin.onLoad({ filter: /\.tsx?$/, namespace: "file" }, ({ path }) =>
        paths.has(path) ? { contents: readFileSync(path, "utf8") + added, loader: "default" } : undefined,
      );
    },
  };
}

/** A file and all that it imports statically, among a metafile's inputs or its outputs. */
function importedAtOnce(files, first) {
  const found = new Set([first]);
  for (const file of found) {
    for (const link of files[file]?.imports ?? []) if (link.kind === "import-statement") found.add(link.path);
  }
  return found;
}

async function compile(entry, options) {
  const { metafile } = await build({
    entryPoints: [entry],
    outdir: join(out, "app"),
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    metafile: true,
    format: "esm",
    charset: "utf8",
    legalComments: "none", // They are all in notices.txt.
    target: ["chrome112", "firefox114", "safari16.4"],
    loader: { ".py": "text", ".woff2": "file", ".svg": "dataurl" },
    logLevel: "error",
    ...options,
  }).catch(() => process.exit(1));
  return metafile;
}

async function bundle(entry, options) {
  const metafile = await compile(entry, options);
  const isEntry = ([, output]) => output.entryPoint === relative(".", entry).replaceAll("\\", "/");
  const [path, output] = Object.entries(metafile.outputs).find(isEntry);
  // The entry's style sheet already holds those of the screens that it imports later.
  for (const file of Object.keys(metafile.outputs)) {
    if (file.endsWith(".css") && file !== output.cssBundle) rmSync(file);
  }
  const inSite = (file) => `app/${basename(file)}`;
  return {
    scripts: [...importedAtOnce(metafile.outputs, path)].map(inSite),
    style: output.cssBundle && inSite(output.cssBundle),
    editor: editorOnly(metafile.outputs, path).map(inSite),
  };
}

/** The scripts that a page can come to only by way of web/editor/, and a site without the editor leaves out. */
function editorOnly(outputs, entry) {
  const reached = new Set([entry]);
  for (const file of reached) {
    for (const { path } of outputs[file].imports)
      if (outputs[path] && !outputs[path].entryPoint?.startsWith("web/editor/")) reached.add(path);
  }
  return Object.keys(outputs).filter((file) => file.endsWith(".js") && !reached.has(file));
}

const [worker, modelWorker, service, splashScript, splash] = await Promise.all([
  bundle("web/platform/worker/worker.ts", {
    define: { BOOT_PLAN: JSON.stringify(plan) },
    external: ["node:*", "ws"], // Pyodide imports these only under Node.
  }),
  bundle("web/platform/local-model/worker.ts", { entryNames: "model-[hash]" }),
  bundle("web/platform/offline/service/service.ts", { format: "iife" }),
  bundle("web/platform/splash.ts", { format: "iife" }),
  build({ entryPoints: ["web/splash.css"], minify: true, write: false }),
]);
const MAIN = "web/main.tsx";
const modules = await compile(MAIN, {
  splitting: true,
  plugins: [gameIcons, mqttParts],
  write: false,
  minify: false,
});
const shell = await bundle(MAIN, {
  splitting: true,
  plugins: [gameIcons, mqttParts, sharingTheEntry(MAIN, modules)],
  banner: { css: splash.outputFiles[0].text },
  define: {
    WORKER_PATH: JSON.stringify(worker.scripts[0]),
    MODEL_WORKER_PATH: JSON.stringify(modelWorker.scripts[0]),
  },
});

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const icon = readFileSync("web/icon.svg");
for (const size of [192, 512]) {
  const drawn = new Resvg(icon.toString(), { fitTo: { mode: "width", value: size } }).render();
  writeFileSync(join(out, `icon-${size}.png`), drawn.asPng());
}

console.log(JSON.stringify({ ...shell, service: service.scripts[0], splash: splashScript.scripts[0] }));
