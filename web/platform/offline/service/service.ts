// The service worker. Files are cached under their path and hash, and each version answers only from its
// own list. So a half-downloaded update changes nothing, and a whole one fetches only what differs.
import { dropSnapshots } from "../../storage/snapshots";
import type { FromService, ToService } from "../messages";

declare const self: ServiceWorkerGlobalScope;
/** Every file of the site as path: [base64 SHA-256, size]. The site's own sw.js defines it. */
declare const SITE_FILES: Record<string, [string, number]>;

const PAGE = "index.html";
const PARALLEL_DOWNLOADS = 4;

const { scope } = self.registration;
const files = new Map(Object.entries(SITE_FILES));
// Sites that share an origin share its caches, so each touches only the one named for its own address.
const openCache = () => caches.open(`lanternfall:${scope}`);
const keyOf = (path: string) =>
  new URL(`${path}?${encodeURIComponent(files.get(path)?.[0] ?? "")}`, scope).href;

self.addEventListener("install", (event) => event.waitUntil(save()));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim().then(forgetOldFiles)));

self.addEventListener("message", (event) => {
  if ((event.data as ToService) === "activate") event.waitUntil(self.skipWaiting());
  else {
    const saved = () => tell({ scope, kind: "saved" }).then(forgetOldFiles);
    event.waitUntil(save().then(saved, () => {}));
  }
});

self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const address = url.origin + url.pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length) || PAGE;
  // Anything else below this address, such as another site or a model's endpoint, is left to the browser.
  if (files.has(path)) event.respondWith(cachedOrFetched(keyOf(path), event.request));
  else if (/^(app|python|worlds|assets)\//.test(path) && event.request.mode !== "navigate") {
    // A tab that is still on the last version. These folders' file names carry their own hashes.
    event.respondWith(cachedOrFetched(address, event.request, { ignoreSearch: true }));
  }
});

async function cachedOrFetched(key: string, request: Request, options?: CacheQueryOptions) {
  const cached = await openCache()
    .then((cache) => cache.match(key, options))
    .catch(() => undefined);
  return cached ?? fetch(request);
}

/** Fetches every file that the cache lacks, telling pages of progress and of failure. */
async function save(): Promise<void> {
  try {
    const cache = await openCache();
    const have = new Set((await cache.keys()).map((request) => request.url));
    const missing = [...files].filter(([path]) => !have.has(keyOf(path)));
    const total = missing.reduce((sum, [, [, size]]) => sum + size, 1);
    let done = 0;
    const work = async () => {
      for (let next = missing.shift(); next; next = missing.shift()) {
        const [path, [hash, size]] = next;
        await cache.put(keyOf(path), await download(path, hash));
        done += size;
        await tell({ scope, kind: "progress", progress: done / total });
      }
    };
    const outcomes = await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, work));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    if (full && (await dropSnapshots())) return save();
    const message = full ? "This browser has no storage space left." : (error as Error).message;
    await tell({ scope, kind: "failed", message });
    throw error;
  }
}

/** The hash check refuses a file of another version, as a host serves in the middle of an upload. */
async function download(path: string, hash: string): Promise<Response> {
  // Hosts add their own scripts to pages, so the page is checked by the version that it names instead.
  const integrity = path === PAGE ? "" : `sha256-${hash}`;
  for (const cache of ["default", "reload"] as const) {
    const response = await fetch(scope + path, { cache, integrity }).catch(() => undefined);
    if (!response?.ok) continue;
    if (path === PAGE && !(await response.clone().text()).includes(files.get("site.json")?.[0] ?? ""))
      continue;
    // A page cannot be opened from a redirected response, and some hosts redirect index.html to its folder.
    return response.redirected ? new Response(response.body, { headers: response.headers }) : response;
  }
  throw new Error(`${path} could not be downloaded.`);
}

/** Old files stay while another tab may be running the old version, or a newer one is arriving. */
async function forgetOldFiles() {
  const tabs = await self.clients.matchAll({ type: "window" });
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  const cache = await openCache();
  const wanted = new Set([...files.keys()].map(keyOf));
  const old = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

async function tell(news: FromService) {
  for (const tab of await self.clients.matchAll({ type: "window", includeUncontrolled: true })) {
    if (tab.url.startsWith(scope)) tab.postMessage(news);
  }
}
