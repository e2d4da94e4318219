/** Visitors may make the page larger, and the next one gets it at its own size. */
import { siteAnswers } from "../../platform/connection";
import { reloadAtStart } from "../../platform/router";
import { appearance } from "../../ui/theme/appearance";

const TEXT_SCALE = { least: 0.9, most: 1.5, step: 0.1 };
const ZOOM_KEYS: Record<string, number> = { "+": 1, "=": 1, "-": -1, _: -1 };
/** The turn of a wheel that counts as one step. */
const NOTCH = 100;
const SETTLING_MS = 200;
const RETRY_MS = 2000;

/** No page can undo the browser's own zoom, so its keys and its wheel size the text, which ends with the visit. */
export function zoomTextInstead(signal: AbortSignal) {
  const resize = (event: KeyboardEvent | WheelEvent, steps: number | undefined) => {
    if (!(event.ctrlKey || event.metaKey) || !steps) return;
    event.preventDefault();
    const wanted = appearance.current.value.textScale + steps * TEXT_SCALE.step;
    appearance.change({ textScale: Math.min(Math.max(wanted, TEXT_SCALE.least), TEXT_SCALE.most) });
  };
  addEventListener("keydown", (event) => resize(event, ZOOM_KEYS[event.key]), { signal });
  // The map has a zoom of its own.
  addEventListener("wheel", (event) => event.defaultPrevented || resize(event, -event.deltaY / NOTCH), {
    signal,
    passive: false,
  });
}

/** Undoes a pinch, unless the next visitor has begun by then, which aborts `unattended`. */
export async function undoPinch(unattended: AbortSignal) {
  if (!isPinched()) return;
  // A phone or a tablet obeys a limit on the scale.
  const viewport = document.querySelector("meta[name=viewport]") as HTMLMetaElement;
  const usual = viewport.content;
  if (usual.includes("maximum-scale")) return;
  viewport.content = `${usual}, minimum-scale=1, maximum-scale=1`;
  await pause(SETTLING_MS);
  viewport.content = usual;
  // A computer's browser does not, and starts afresh only with a new page.
  while (isPinched() && !unattended.aborted) {
    if ((await siteAnswers()) && !unattended.aborted) return reloadAtStart();
    await pause(RETRY_MS);
  }
}

const scale = () => window.visualViewport?.scale ?? 1;
/** A device may open every page enlarged. Only a page that is reloaded or returned to starts with a visitor's pinch. */
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const usualScale = arrival?.type === "navigate" ? scale() : 1;
const isPinched = () => scale() > usualScale + 0.01;
const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));
