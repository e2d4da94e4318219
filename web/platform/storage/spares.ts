/**
 * The page's own copy of a journey that is being played. The worker holds only the latest turns, so without
 * it nothing whole could be exported or saved anew once storage had failed or been cleared.
 */
import { signal } from "@preact/signals";
import type { Save, Screen } from "../../generated/protocol";
import { SpareContent } from "./content";
import { transact } from "./database";
import type { JourneyEntry } from "./tables";

interface Copy {
  entry: JourneyEntry;
  screen: Screen;
  records: Map<string, string>;
}

/** By journey id. */
export const spares = new Map<string, SpareJourney>();

export class SpareJourney {
  /** Storage no longer has the journey, although nobody deleted it. */
  readonly lost = signal(false);
  /** As of its last save. Unset until it has been read. */
  copy: Copy | undefined;
  readonly #id: string;
  readonly #content = new SpareContent();

  constructor(id: string) {
    this.#id = id;
  }

  /** Reads whatever the copy lacks of the journey that `entry` lists. */
  async catchUp(entry: JourneyEntry): Promise<void> {
    spares.set(this.#id, this);
    if (this.copy?.entry.serial !== entry.serial) await this.#read();
    for (const revision of entry.revisions)
      if (spares.get(this.#id) === this && !this.#content.has(revision)) await this.#content.copy(revision);
  }

  /** Follows a save that storage has taken. */
  saved(save: Save, entry: JourneyEntry) {
    if (this.copy?.entry.serial !== save.follows) return;
    const { records } = this.copy;
    for (const key of save.remove) records.delete(key);
    for (const [key, text] of Object.entries(save.put)) records.set(key, text);
    this.copy = { entry, screen: save.screen, records };
  }

  /** Puts the copy into storage, unless the journey is there again, and gives the entry that is stored. */
  async restore(): Promise<JourneyEntry> {
    const [id, copy] = [this.#id, this.copy];
    if (!copy) throw new Error("This page does not have the whole journey.");
    await this.#content.restore();
    const entry = await transact(["journeys", "screens", "records"], "readwrite", async (transaction) => {
      const stored = await transaction.get("journeys", id);
      if (stored) return stored;
      for (const [key, text] of copy.records) transaction.put("records", `${id}/${key}`, text);
      transaction.put("screens", id, copy.screen);
      transaction.put("journeys", id, copy.entry);
      return copy.entry;
    });
    this.lost.value = false;
    return entry;
  }

  drop() {
    if (spares.get(this.#id) === this) spares.delete(this.#id);
    this.#content.drop();
    this.copy = undefined;
    this.lost.value = false;
  }

  async #read() {
    const id = this.#id;
    const [entry, screen, rows] = await transact(
      ["journeys", "screens", "records"],
      "readonly",
      (transaction) =>
        Promise.all([
          transaction.get("journeys", id),
          transaction.get("screens", id),
          transaction.entries("records", `${id}/`),
        ]),
    );
    if (entry && screen)
      this.copy = {
        entry,
        screen,
        records: new Map(rows.map(([key, text]) => [key.slice(id.length + 1), text])),
      };
  }
}
