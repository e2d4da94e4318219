/** Routes live in the URL's hash, so they survive a reload and work on any host under any path. */

import { signal } from "@preact/signals";
import { visiting } from "./kiosk";

/** `#/journey/abc?settings` is the screen `journey` with the argument `abc`, under the overlay `settings`. */
export interface Route {
  screen: string;
  argument?: string;
  overlay?: string;
}

export const route = signal(parse(location.hash));

addEventListener("hashchange", () => {
  route.value = parse(location.hash);
});

/** With `replace`, Back will not return to the screen that is left. A kiosk's visitor leaves no history. */
export function navigate(to: Route, { replace = false } = {}) {
  if (!visiting()) history[replace ? "replaceState" : "pushState"](null, "", format(to));
  route.value = to;
}

export function openOverlay(overlay: string) {
  navigate({ ...route.value, overlay });
}

export function closeOverlay() {
  navigate({ ...route.value, overlay: undefined }, { replace: true });
}

/** Loads the page anew at its first screen. Unlike a reload, this keeps neither the zoom nor the scroll. */
export function reloadAtStart() {
  const start = location.pathname + location.search;
  history.replaceState(null, "", start);
  location.replace(start);
}

/** Puts a query and a hash in place of the address's own, which the tab's history then does not keep. */
export function replaceAddress(ending: string) {
  history.replaceState(null, "", location.pathname + ending);
  route.value = parse(location.hash);
}

function format({ screen, argument, overlay }: Route): string {
  return `#/${screen}${argument ? `/${encodeURIComponent(argument)}` : ""}${overlay ? `?${overlay}` : ""}`;
}

function parse(hash: string): Route {
  const [, screen, argument = "", overlay] = /^#\/([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/.exec(hash) ?? [];
  try {
    return { screen: screen || "library", argument: decodeURIComponent(argument), overlay };
  } catch {
    return { screen: "library" };
  }
}
