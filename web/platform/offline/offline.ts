// The page's side of working offline: starts the service worker, and says how saving is going.
import { signal } from "@preact/signals";
import { site } from "../site";
import type { FromService, ToService } from "./messages";

export type OfflineStatus =
  /** `unavailable`: no service workers here, as on a plain-http address. The site works, uncached. */
  | { phase: "unavailable" | "waiting" | "ready" }
  | { phase: "saving"; progress: number }
  | { phase: "failed"; message: string };

export const offline = signal<OfflineStatus>({ phase: "waiting" });

/** A newer version of the site is wholly downloaded, and `applyUpdate` will switch to it. */
export const updateReady = signal(false);

const UPDATE_CHECK_MS = 60 * 60 * 1000;

const scope = new URL("./", document.baseURI).href;
let registration: ServiceWorkerRegistration | undefined;
let listening = false;
let reloadWanted = false;

/** Whether this page came from the saved copy, and so has nothing to download. */
export function isFromSavedCopy(): boolean {
  try {
    return navigator.serviceWorker.controller?.scriptURL === `${scope}sw.js`;
  } catch {
    return false;
  }
}

/** Saves the site for use offline. Call it once the engine is ready, and again to retry after a failure. */
export async function startOffline(): Promise<void> {
  if (site().watched) {
    // A saved copy would hide each rebuild.
    offline.value = { phase: "unavailable" };
    return;
  }
  try {
    // Even reading this property throws in a sandboxed frame.
    const services = navigator.serviceWorker;
    // Asking first matters: registering again needs the network in some browsers.
    const known = await services.getRegistration(scope);
    const usable = known?.scope === scope && known.active ? known : undefined;
    if (!listening) listen(services, usable !== undefined);
    registration = usable ?? (await services.register(`${scope}sw.js`, { scope, updateViaCache: "none" }));
  } catch (error) {
    const noConnection = listening && error instanceof TypeError;
    offline.value = noConnection
      ? { phase: "failed", message: "The site could not be reached." }
      : { phase: "unavailable" };
    return;
  }
  const found = registration;
  if (!found) {
    // Tools that block service workers make `register` give nothing.
    offline.value = { phase: "unavailable" };
    return;
  }
  found.onupdatefound = () => follow(found);
  follow(found);
  if (found.active) lookForUpdate();
}

/** Switches to the new version and reloads the page. */
export function applyUpdate(): void {
  reloadWanted = true;
  if (registration?.waiting) send(registration.waiting, "activate");
  else reloadOnce();
}

/** Two events tell of one update, and a second reload would abort the first. */
function reloadOnce() {
  reloadWanted = false;
  location.reload();
}

function listen(services: ServiceWorkerContainer, savedBefore: boolean) {
  listening = true;
  let hasVersion = savedBefore;
  services.addEventListener("message", (event: MessageEvent<FromService>) => hear(event.data));
  services.startMessages();
  services.addEventListener("controllerchange", () => {
    if (services.controller?.scriptURL !== `${scope}sw.js`) return;
    if (reloadWanted) reloadOnce();
    // Another tab took the update. This one is never reloaded under the player's hands.
    else if (hasVersion) updateReady.value = true;
    hasVersion = true;
  });
  addEventListener("online", () => (offline.value.phase === "failed" ? startOffline() : lookForUpdate()));
  setInterval(lookForUpdate, UPDATE_CHECK_MS);
}

function follow(found: ServiceWorkerRegistration) {
  const { installing, waiting, active } = found;
  for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = () => follow(found);
  if (waiting?.state === "installed" && active) {
    updateReady.value = true;
    // A page that bypassed the service worker gets no `controllerchange`.
  } else if (reloadWanted && active?.state === "activated") reloadOnce();
  if (active?.state === "activated" && offline.value.phase !== "ready") send(active, "check");
}

/** Once this version is saved, news of the next one's download is not the player's concern. */
function hear(news: FromService) {
  if (news.scope !== scope || offline.value.phase === "ready") return;
  if (news.kind === "progress") offline.value = { phase: "saving", progress: news.progress };
  else if (news.kind === "failed") offline.value = { phase: "failed", message: news.message };
  else {
    performance.mark("offline-ready");
    offline.value = { phase: "ready" };
  }
}

function lookForUpdate() {
  // Being offline is no fault: the next check will find the update.
  if (navigator.onLine) registration?.update().catch(() => {});
}

function send(worker: ServiceWorker, message: ToService) {
  worker.postMessage(message);
}
