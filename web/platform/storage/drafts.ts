/** The editor's drafts. Their assets are stored with every other, held by a key of the draft's own. */
import { signal } from "@preact/signals";
import type { Transaction } from "./backend";
import { announce, listen } from "./broadcast";
import { CONTENT_TABLES, releaseRevisions } from "./content";
import { requestPersistence, transact, whenCleared } from "./database";
import { slot } from "./slots";
import type { DraftEntry } from "./tables";

/** The latest edited first. */
export const drafts = signal<readonly DraftEntry[]>([]);

/** Another tab has saved the draft since this one read it. */
export class DraftConflict extends Error {}

/** What a draft's assets are held by, in place of a revision. */
export const holder = (id: string) => `draft:${id}`;

/** A closing page cannot wait for the database, so what it had not stored yet goes to Web Storage. */
export const rescue = (id: string) =>
  slot<{ serials: number[]; document: string }>("always", `draft-rescue:${id}`);

/** The document that a closed page left behind, if nothing has been stored since. */
export function rescued(id: string, serial: number): string | undefined {
  const left = rescue(id).read();
  return left?.serials.includes(serial) ? left.document : undefined;
}

/** What a draft is listed as, which no other is. */
export function draftName({ title, number = 1 }: Pick<DraftEntry, "title" | "number">): string {
  return number > 1 ? `${title} (${number})` : title;
}

export async function loadDrafts(): Promise<void> {
  await read();
  listen((news) => news.type === "draft" && void read());
  whenCleared(() => void read());
}

/** The draft has no document until the editor has first opened it. */
export function readDraft(id: string): Promise<[DraftEntry | undefined, string | undefined]> {
  return transact(["drafts", "draftDocuments"], "readonly", (transaction) =>
    Promise.all([transaction.get("drafts", id), transaction.get("draftDocuments", id)]),
  );
}

/** Without `contents`, the editor fills the draft in when it first opens it. */
export async function createDraft(
  entry: DraftEntry,
  contents?: { document: string; assets: string[] },
): Promise<DraftEntry> {
  const created = await transact(
    ["drafts", "draftDocuments", "revisionAssets"],
    "readwrite",
    async (transaction) => {
      const numbered = { ...entry, number: await freeNumber(transaction, entry.title) };
      transaction.put("drafts", entry.id, numbered);
      if (contents) {
        transaction.put("draftDocuments", entry.id, contents.document);
        transaction.put("revisionAssets", holder(entry.id), contents.assets);
      }
      return numbered;
    },
  );
  requestPersistence();
  await changed(entry.id);
  return created;
}

/** Stores a draft if it is still at the serial `follows`, or has gone from storage, and gives its new serial. */
export async function saveDraft(
  id: string,
  follows: number,
  card: Pick<DraftEntry, "title" | "accent" | "cover">,
  document: string,
  assets: string[],
): Promise<number> {
  const serial = follows + 1;
  await transact(["drafts", "draftDocuments", "revisionAssets"], "readwrite", async (transaction) => {
    const stored = await transaction.get("drafts", id);
    const before = stored ?? { id, copies: null, exported: null, serial: follows };
    if (before.serial !== follows) throw new DraftConflict("This draft has been changed somewhere else.");
    const number = card.title === stored?.title ? stored.number : await freeNumber(transaction, card.title);
    transaction.put("drafts", id, { ...before, ...card, number, serial, edited: Date.now() });
    transaction.put("draftDocuments", id, document);
    transaction.put("revisionAssets", holder(id), assets);
  });
  requestPersistence();
  await changed(id);
  return serial;
}

export async function noteDraftExported(id: string): Promise<void> {
  await transact(["drafts"], "readwrite", async (transaction) => {
    const entry = await transaction.get("drafts", id);
    if (entry)
      transaction.put("drafts", id, { ...entry, exported: Date.now(), exportedSerial: entry.serial });
  });
  await changed(id);
}

export async function deleteDraft(id: string): Promise<void> {
  await transact(["drafts", "draftDocuments", ...CONTENT_TABLES], "readwrite", async (transaction) => {
    transaction.remove("drafts", id);
    transaction.remove("draftDocuments", id);
    await releaseRevisions(transaction, [holder(id)]);
  });
  await changed(id);
}

async function freeNumber(transaction: Transaction, title: string): Promise<number> {
  const taken = new Set((await transaction.values("drafts")).map(draftName));
  let number = 1;
  while (taken.has(draftName({ title, number }))) number++;
  return number;
}

async function changed(id: string) {
  await read();
  announce({ type: "draft", id });
}

async function read() {
  const entries = await transact(["drafts"], "readonly", (transaction) => transaction.values("drafts"));
  drafts.value = entries.sort((one, other) => other.edited - one.edited);
}
