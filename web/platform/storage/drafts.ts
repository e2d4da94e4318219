/** The editor's drafts. Their assets are stored with every other, held by a key of the draft's own. */
import { signal } from "@preact/signals";
import { announce, listen } from "./broadcast";
import { CONTENT_TABLES, releaseRevisions } from "./content";
import { requestPersistence, transact, whenCleared } from "./database";
import type { DraftEntry } from "./tables";

/** The latest edited first. */
export const drafts = signal<readonly DraftEntry[]>([]);

/** Another tab has saved the draft since this one read it. */
export class DraftConflict extends Error {}

/** What a draft's assets are held by, in place of a revision. */
export const holder = (id: string) => `draft:${id}`;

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
): Promise<void> {
  await transact(["drafts", "draftDocuments", "revisionAssets"], "readwrite", (transaction) => {
    transaction.put("drafts", entry.id, entry);
    if (!contents) return;
    transaction.put("draftDocuments", entry.id, contents.document);
    transaction.put("revisionAssets", holder(entry.id), contents.assets);
  });
  requestPersistence();
  await changed(entry.id);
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
    const before = (await transaction.get("drafts", id)) ?? {
      id,
      copies: null,
      exported: null,
      serial: follows,
    };
    if (before.serial !== follows) throw new DraftConflict("This draft has been changed somewhere else.");
    transaction.put("drafts", id, { ...before, ...card, serial, edited: Date.now() });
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
    if (entry) transaction.put("drafts", id, { ...entry, exported: Date.now() });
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

async function changed(id: string) {
  await read();
  announce({ type: "draft", id });
}

async function read() {
  const entries = await transact(["drafts"], "readonly", (transaction) => transaction.values("drafts"));
  drafts.value = entries.sort((one, other) => other.edited - one.edited);
}
