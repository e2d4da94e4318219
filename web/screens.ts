/** Every screen and overlay that a route can name. All but the library are fetched on first use. */
import { site } from "./platform/site";
import { Library } from "./player/library/Library";
import { LazyPlayScreen } from "./player/play/LazyPlayScreen";
import { type Lazy, lazy } from "./ui/behaviour/lazy";

type Screen = Lazy<{ argument: string }>;

const library: Screen = Object.assign(Library, { prepare: async () => {} });

const SCREENS = new Map<string, Screen>([
  ["begin", lazy(async () => (await import("./player/setup/SetupScreen")).SetupScreen)],
  ["edit", lazy(async () => (await import("./editor/EditorScreen")).EditorScreen)],
  ["idea", lazy(async () => (await import("./editor/ideas/IdeaScreen")).IdeaScreen)],
  ["template", lazy(async () => (await import("./editor/ideas/TemplateScreen")).TemplateScreen)],
  ["journey", LazyPlayScreen],
]);

export const OVERLAYS = new Map<string, Lazy<object>>([
  ["settings", lazy(async () => (await import("./player/settings/Settings")).Settings)],
  ["credits", lazy(async () => (await import("./player/library/Credits")).Credits)],
]);

export function screenNamed(name: string): Screen {
  return SCREENS.get(name) ?? library;
}

/** Whether this site has a screen. Some come with the editor, and a kiosk asks no model to write a world. */
export function isOffered(name: string): boolean {
  const { editor, kiosk } = site();
  return name === "idea" ? editor && !kiosk : editor || !["edit", "template"].includes(name);
}

/** Fetches a screen, so that it can be drawn at once. */
export function prepareScreen(name: string): Promise<void> {
  return screenNamed(name).prepare();
}
