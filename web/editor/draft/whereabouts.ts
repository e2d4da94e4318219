/** Where the author is in a draft, kept so that a reload returns there. */
import { signal } from "@preact/signals";
import { setting } from "../../platform/storage/settings";
import { slot } from "../../platform/storage/slots";
import { pageFor } from "../layout/sections";
import { keyOf, type Path } from "./data";

/** The author's own choices, which are not part of any world. */
export const editorSettings = setting("editor", () => ({ advanced: false }));

interface Place {
  section: string;
  /** The page that is open in each section, and the tab in each kind of form. */
  tabs: Record<string, string>;
  /** The position of the open record in each list. A phone shows the list itself while there is none. */
  rows: Record<string, number | undefined>;
}

const FRAMES_TO_APPEAR = 8;
const CONTROLS = ":is(input:not([hidden]), textarea, select):enabled, .code-box";

export class Whereabouts {
  readonly place;
  /** The field being gone to. Tabs and rows open themselves towards it, and it shows in either mode. */
  readonly target = signal<Path | undefined>(undefined);
  /** The record that was last open, even while another section is. */
  readonly record = signal<Path | undefined>(undefined);
  /** What the open page draws whole, as the map does the locations. Undo and redo there stay on the page. */
  inView: Path | undefined;
  readonly #slot;

  constructor(draft: string) {
    this.#slot = slot<Place>("tab", `editor-place:${draft}`);
    this.place = signal<Place>(this.#slot.read() ?? { section: "overview", tabs: {}, rows: {} });
  }

  open(section: string) {
    this.target.value = undefined;
    this.#change({ section });
  }

  chooseTab(among: string, tab: string) {
    this.#change({ tabs: { ...this.place.value.tabs, [among]: tab } });
  }

  chooseRow(list: Path, at: number | undefined) {
    this.target.value = undefined;
    this.#change({ rows: { ...this.place.value.rows, [keyOf(list)]: at } });
  }

  /** Keeps the same record open when its list has been given `rows`, as in a patch. */
  follow(list: Path, rows: unknown[]) {
    const at = rows.indexOf(this.place.value.rows[keyOf(list)]);
    if (at >= 0) this.#change({ rows: { ...this.place.value.rows, [keyOf(list)]: at } });
  }

  goTo(path: Path, { focus = true } = {}) {
    const found = pageFor(path);
    if (!found) return;
    const { section, page } = found;
    const at = page.list && path[page.list.length];
    if (page.list && typeof at === "number") this.chooseRow(page.list, at);
    this.chooseTab(section.id, page.label);
    this.#change({ section: section.id });
    this.reveal(path, { focus });
  }

  /** As `goTo`, for a field of the page that is open already. */
  reveal(path: Path, { focus = true } = {}) {
    const target = [...path];
    this.target.value = target;
    const look = (frames: number) => {
      if (this.target.value !== target) return;
      const [element, exact] = nearest(path);
      const loading = element?.querySelector(".lazy-wait");
      if (loading || (!exact && frames > 0)) return void requestAnimationFrame(() => look(frames - 1));
      element?.scrollIntoView({ block: element.clientHeight > innerHeight / 2 ? "nearest" : "center" });
      if (!focus) return;
      const control = element?.querySelector<HTMLElement>(CONTROLS) ?? element?.querySelector("button");
      control?.focus({ preventScroll: true });
      if (control instanceof HTMLInputElement && control.type === "text") control.select();
    };
    requestAnimationFrame(() => look(FRAMES_TO_APPEAR));
  }

  #change(changes: Partial<Place>) {
    this.place.value = { ...this.place.value, ...changes };
    this.#slot.write(this.place.value);
  }
}

/** What draws the path, or else the nearest thing that holds it. */
function nearest(path: Path): [Element | undefined, boolean] {
  for (let length = path.length; length > 0; length--) {
    const element = document.querySelector(`[data-path="${CSS.escape(keyOf(path.slice(0, length)))}"]`);
    if (element) return [element, length === path.length];
  }
  return [undefined, false];
}
