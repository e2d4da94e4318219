/** Who is at a kiosk. On any other site only a guest is `visiting`. */
import { signal } from "@preact/signals";
import { site } from "./site";

/** The PIN has been given, and the site is an ordinary one until it is locked again or reloaded. */
export const operating = signal(false);

/** The page was opened at an invitation. It is then a guest's for as long as it is open, and has no engine. */
export const asGuest = location.hash.startsWith("#/join/");

/** Nothing that a visitor does may be stored, or lead out of the story. */
export function visiting(): boolean {
  return asGuest || (Boolean(site().kiosk) && !operating.value);
}

export function mayType(): boolean {
  return !visiting() || site().kiosk?.typing !== false;
}
