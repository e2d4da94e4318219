import { effect } from "@preact/signals";
import { storyteller } from "../../platform/engine/storyteller";
import { openPlaythroughs } from "../play/playthroughs";

const SECONDS = { server: 25, browser: 120 };

/**
 * Stops a model that has shown nothing new for a while, and the engine has the built-in storyteller
 * finish the turn. Words are watched rather than bytes, since a stuck server may keep sending pings.
 * Returns the function that ends the watch.
 */
export function watchForStalls(): () => void {
  return effect(() => {
    const seconds = storyteller.current.value.preset === "browser" ? SECONDS.browser : SECONDS.server;
    const timers = openPlaythroughs.value.map((playthrough) => {
      const progress = playthrough.step.value && playthrough.step.value + playthrough.draft.value;
      return progress ? setTimeout(() => playthrough.stop(), seconds * 1000) : undefined;
    });
    return () => {
      for (const timer of timers) clearTimeout(timer);
    };
  });
}
