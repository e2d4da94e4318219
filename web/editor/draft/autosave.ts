/** Stores a draft soon after each change, and at once when the page is about to go. */
import { signal } from "@preact/signals";
import { SpareContent } from "../../platform/storage/content";
import { isFull, whenCleared } from "../../platform/storage/database";
import { DraftConflict, holder, rescue, saveDraft } from "../../platform/storage/drafts";
import { messageOf } from "../../ui/overlays/toast";
import { type Data, valueAt } from "./data";

interface Contents {
  world: Data;
  assets: Record<string, string>;
  former_names: string[][];
}

const DELAY_MILLISECONDS = 400;

export class Autosave {
  readonly unsaved = signal(false);
  readonly failure = signal<string | undefined>(undefined);
  /** The serial of the stored draft that this tab's copy comes from. */
  serial = 0;
  readonly #id: string;
  readonly #contents: () => Contents;
  readonly #onConflict: () => void;
  readonly #assets = new SpareContent();
  readonly #stopListening: () => void;
  /** Storage was cleared, so the next save stores the assets too. */
  #cleared = false;
  #changes = 0;
  #timer = 0;
  #writing = false;
  #queue: Promise<void> = Promise.resolve();

  constructor(id: string, contents: () => Contents, onConflict: () => void, writes: () => boolean) {
    this.#id = id;
    this.#contents = contents;
    this.#onConflict = onConflict;
    this.#stopListening = whenCleared(() => {
      this.#cleared = true;
      if (writes()) this.touch();
    });
  }

  close() {
    this.#stopListening();
    this.#assets.drop();
  }

  /** Typing does not put the save off, so no more than a moment's work is ever at risk. */
  touch() {
    this.#changes++;
    this.unsaved.value = true;
    this.#timer ||= setTimeout(() => this.flush(), DELAY_MILLISECONDS);
  }

  /** Starts afresh from what storage has. */
  reset(serial: number) {
    this.serial = serial;
    this.unsaved.value = false;
    this.failure.value = undefined;
    this.#copyAssets();
  }

  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#queue = this.#queue.then(() => (this.unsaved.value ? this.#write() : undefined));
    return this.#queue;
  }

  readonly leave = () => {
    if (!this.unsaved.value) return;
    const serials = this.#writing ? [this.serial, this.serial + 1] : [this.serial];
    rescue(this.#id).write({ serials, document: JSON.stringify(this.#contents()) });
  };

  #copyAssets() {
    this.#assets
      .copy(holder(this.#id))
      .catch((error) => console.warn("Pictures could not be copied.", error));
  }

  async #write() {
    const changes = this.#changes;
    const contents = this.#contents();
    const { world, assets } = contents;
    const picture = world.cover || valueAt(world, ["locations", 0, "backdrops", 0, "file"]);
    const card = {
      title: String(world.title ?? "").trim() || "Untitled",
      accent: String(world.accent ?? ""),
      cover: assets[String(picture)] ?? null,
    };
    this.#writing = true;
    try {
      const document = JSON.stringify(contents);
      if (this.#cleared) await this.#assets.restore();
      this.#cleared = false;
      this.serial = await saveDraft(this.#id, this.serial, card, document, Object.values(assets));
      this.unsaved.value = changes !== this.#changes;
      this.failure.value = undefined;
      this.#copyAssets();
      if (!this.unsaved.value) rescue(this.#id).write(undefined);
    } catch (error) {
      this.failure.value = isFull(error) ? "This browser's storage is full." : messageOf(error);
      if (error instanceof DraftConflict) this.#onConflict();
    } finally {
      this.#writing = false;
    }
  }
}
