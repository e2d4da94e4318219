/** Stored journeys. The engine decides what is in them; this only keeps it. */
import { signal } from "@preact/signals";
import type { Save, Screen } from "../../generated/protocol";
import { randomId } from "../random";
import type { Backend } from "./backend";
import { announce, listen } from "./broadcast";
import { CONTENT_TABLES, releaseRevisions } from "./content";
import { requestPersistence, transact, whenCleared } from "./database";
import { memoryBackend } from "./memory";
import { spares } from "./spares";
import type { JourneyEntry } from "./tables";

/** Every journey, the last played first. */
export const journeys = signal<readonly JourneyEntry[]>([]);

/** A passing journey, such as a playtest or a kiosk visitor's, is never listed and lasts only as long as the page. */
const PASSING = "passing-";
const passing = { store: memoryBackend(), entries: signal(new Map<string, JourneyEntry | undefined>()) };
export const isPassing = (id: string) => id.startsWith(PASSING);
const storeOf = (id: string): Backend => (isPassing(id) ? passing.store : transact);

export function passingJourneyId(): string {
  const id = PASSING + randomId();
  changed(id, undefined);
  return id;
}

/** Each is listed from when its id is made, saved yet or not. */
export function passingJourneyIds(): string[] {
  return [...passing.entries.value.keys()];
}

export async function forgetPassingJourney(id: string): Promise<void> {
  await deleteJourney(id);
  passing.entries.value = new Map([...passing.entries.peek()].filter(([other]) => other !== id));
}

/** The stored journey is not the one that this save follows: another tab has changed it. */
export class SaveConflict extends Error {
  override message = "Another tab has changed this journey.";
}

export async function loadJourneys(): Promise<void> {
  show(await transact(["journeys"], "readonly", (transaction) => transaction.values("journeys")));
  whenCleared(() => {
    show(journeys.value.filter(({ card }) => spares.has(card.id)));
    for (const { lost } of spares.values()) lost.value = true;
  });
  listen(async (news) => {
    if (news.type !== "journey") return;
    replace(
      news.id,
      await transact(["journeys"], "readonly", (transaction) => transaction.get("journeys", news.id)),
    );
  });
}

export function journeyEntry(id: string): JourneyEntry | undefined {
  return passing.entries.value.get(id) ?? journeys.value.find((entry) => entry.card.id === id);
}

export function loadScreen(id: string): Promise<Screen | undefined> {
  return storeOf(id)(["screens"], "readonly", (transaction) => transaction.get("screens", id));
}

/** From storage or, if that has lost the journey or fails, from its spare copy. */
export async function loadRecords(id: string, keys: string[]): Promise<(string | undefined)[]> {
  const reading = storeOf(id)(["journeys", "records"], "readonly", (transaction) =>
    Promise.all([
      transaction.get("journeys", id),
      Promise.all(keys.map((key) => transaction.get("records", `${id}/${key}`))),
    ]),
  );
  const [entry] = await reading.catch(() => []);
  const copy = entry ? undefined : spares.get(id)?.copy;
  return copy ? keys.map((key) => copy.records.get(key)) : (await reading)[1];
}

/** Stores a journey that storage has lost, from its spare copy. */
export async function saveAnew(id: string): Promise<void> {
  const spare = spares.get(id);
  if (spare) changed(id, await spare.restore());
}

/** `revisions` are any that the journey uses besides the one that it stands in. */
export async function saveJourney(save: Save, revisions: readonly string[], ticket = 0): Promise<void> {
  const id = save.journey;
  // Naming `unsent` makes the save wait for the outbox, whose tickets it must not get ahead of.
  const saved = await storeOf(id)(
    ["journeys", "screens", "records", "unsent"],
    "readwrite",
    async (transaction) => {
      const before = await transaction.get("journeys", id);
      if (!before && save.follows > 0) {
        const spare = spares.get(id);
        if (spare) spare.lost.value = true;
        throw new Error("This journey is no longer in the browser’s storage.");
      }
      if ((before?.serial ?? 0) !== save.follows) throw new SaveConflict();
      const entry = {
        card: save.screen.card,
        serial: save.serial,
        ticket: Math.max(before?.ticket ?? 0, ticket),
        revisions: [...new Set([...(before?.revisions ?? []), ...revisions, save.screen.card.revision])],
        played: Date.now(),
        exported: before?.exported ?? null,
        exportedTurn: before?.exportedTurn,
      };
      for (const key of save.remove) transaction.remove("records", `${id}/${key}`);
      for (const [key, text] of Object.entries(save.put)) transaction.put("records", `${id}/${key}`, text);
      transaction.put("screens", id, save.screen);
      transaction.put("journeys", id, entry);
      return entry;
    },
  );
  spares.get(id)?.saved(save, saved);
  changed(id, saved);
  if (!isPassing(id)) requestPersistence();
}

/** A restored journey also takes the date on which it was really played. */
export async function noteExport(
  id: string,
  dates: { exported: number; played?: number } = { exported: Date.now() },
): Promise<void> {
  const noted = await transact(["journeys"], "readwrite", async (transaction) => {
    const before = await transaction.get("journeys", id);
    const entry = before && { ...before, ...dates, exportedTurn: before.card.turn };
    if (entry) transaction.put("journeys", id, entry);
    return entry;
  });
  if (noted) changed(id, noted);
}

export async function deleteJourney(id: string): Promise<void> {
  await storeOf(id)(["screens", "records", "unsent", ...CONTENT_TABLES], "readwrite", async (transaction) => {
    const entry = await transaction.get("journeys", id);
    transaction.remove("journeys", id);
    transaction.remove("screens", id);
    transaction.removePrefixed("records", `${id}/`);
    transaction.removePrefixed("unsent", `${id}/`);
    await releaseRevisions(transaction, entry?.revisions ?? []);
  });
  changed(id, undefined);
}

function changed(id: string, entry: JourneyEntry | undefined) {
  if (isPassing(id)) {
    passing.entries.value = new Map(passing.entries.peek()).set(id, entry);
    return;
  }
  replace(id, entry);
  announce({ type: "journey", id });
}

function replace(id: string, entry: JourneyEntry | undefined) {
  if (!entry) spares.get(id)?.drop();
  show([...journeys.value.filter((other) => other.card.id !== id), ...(entry ? [entry] : [])]);
}

function show(entries: JourneyEntry[]) {
  journeys.value = entries.sort((a, b) => b.played - a.played);
}
