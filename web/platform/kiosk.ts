/** Who is at a kiosk. On any other site nobody is ever `visiting`. */
import { signal } from "@preact/signals";
import { site } from "./site";

/** The PIN has been given, and the site is an ordinary one until it is locked again or reloaded. */
export const operating = signal(false);

/** Nothing that a visitor does may be stored, or lead out of the story. */
export function visiting(): boolean {
  return Boolean(site().kiosk) && !operating.value;
}

export function mayType(): boolean {
  return !visiting() || Boolean(site().kiosk?.typing);
}
