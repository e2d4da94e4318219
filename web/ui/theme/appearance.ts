/** The player's theme, text size and motion, applied to the document for tokens.css to read. */
import { computed, effect, signal } from "@preact/signals";
import { setting } from "../../platform/storage/settings";

export interface Appearance {
  theme: "system" | "light" | "dark";
  textScale: number;
  motion: "system" | "reduced";
}

export const appearance = setting<Appearance>("appearance", () => ({
  theme: "system",
  textScale: 1,
  motion: "system",
}));

const systemIsDark = mediaSignal("(prefers-color-scheme: dark)");
const systemIsStill = mediaSignal("(prefers-reduced-motion: reduce)");

/** CSS animations stop by themselves; anything moved by script must look at this. */
export const reducedMotion = computed(
  () => systemIsStill.value || appearance.current.value.motion === "reduced",
);

/** Whether there is no room for the side panel beside the story. */
export const narrow = mediaSignal("(max-width: 59.99rem)");

export function applyAppearance() {
  const root = document.documentElement;
  effect(() => {
    const { theme, textScale } = appearance.current.value;
    root.dataset.theme = theme === "dark" || (theme === "system" && systemIsDark.value) ? "dark" : "light";
    root.dataset.motion = reducedMotion.value ? "reduced" : "full";
    root.style.setProperty("--text-scale", String(textScale));
  });
}

function mediaSignal(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}
