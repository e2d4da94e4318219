/** World revisions and assets, stored under their hashes for as long as something uses them. */
import type { Transaction } from "./backend";
import { transact } from "./database";
import type { Table } from "./tables";

/** The tables of a transaction that calls `releaseRevisions`. */
export const CONTENT_TABLES: Table[] = ["journeys", "worlds", "revisions", "revisionAssets", "assets"];

type Kind = "revisions" | "assets";

const spares = new Set<SpareContent>();

/** From storage or, if that has lost it or fails, from a spare copy. */
export async function storedContent(table: Kind, hash: string): Promise<string | undefined> {
  const spare = [...spares].map(({ files }) => files[table].get(hash)).find(Boolean);
  const stored = transact([table], "readonly", (transaction) => transaction.get(table, hash));
  return spare ? ((await stored.catch(() => undefined)) ?? spare.text()) : stored;
}

/** The page's own copy of the content that is in use, which outlasts storage. A browser may keep blobs on disk. */
export class SpareContent {
  readonly files = { revisions: new Map<string, Blob>(), assets: new Map<string, Blob>() };
  /** The assets of each revision or draft. */
  readonly #held = new Map<string, string[]>();

  async copy(holder: string): Promise<void> {
    spares.add(this);
    const assets = await transact(["revisionAssets"], "readonly", (transaction) =>
      transaction.get("revisionAssets", holder),
    );
    if (!assets) return;
    this.#held.set(holder, assets);
    await this.#copy("revisions", holder);
    for (const hash of assets) await this.#copy("assets", hash);
  }

  has(holder: string): boolean {
    return this.#held.has(holder);
  }

  /** Stores it all again, revisions last, so that a stored revision is whole. */
  async restore(): Promise<void> {
    for (const [hash, file] of this.files.assets) await storeContent({}, { [hash]: await file.text() });
    for (const [hash, file] of this.files.revisions)
      await storeContent({ [hash]: await file.text() }, {}, this.#held.get(hash));
  }

  drop() {
    spares.delete(this);
  }

  async #copy(table: Kind, hash: string) {
    const text = this.files[table].has(hash) ? undefined : await storedContent(table, hash);
    if (text !== undefined) this.files[table].set(hash, new Blob([text]));
  }
}

export function storedAssetHashes(): Promise<string[]> {
  return transact(["assets"], "readonly", (transaction) => transaction.keys("assets"));
}

/** Each of the revisions keeps all of `held` alive, which by default are the assets stored with it. */
export function storeContent(
  revisions: Record<string, string>,
  assets: Record<string, string>,
  held = Object.keys(assets),
): Promise<void> {
  return transact(["revisions", "revisionAssets", "assets"], "readwrite", async (transaction) => {
    for (const [hash, document] of Object.entries(revisions)) {
      const before = (await transaction.get("revisionAssets", hash)) ?? [];
      transaction.put("revisionAssets", hash, [...new Set([...before, ...held])]);
      transaction.put("revisions", hash, document);
    }
    for (const [hash, url] of Object.entries(assets)) transaction.put("assets", hash, url);
  });
}

/** Deletes those of the revisions that no journey or opened world uses, and assets that only they had. */
export async function releaseRevisions(
  transaction: Transaction,
  revisions: readonly string[],
): Promise<void> {
  const used = new Set([
    ...(await transaction.values("journeys")).flatMap((journey) => journey.revisions),
    ...(await transaction.values("worlds")).map((world) => world.revision),
  ]);
  const loose: string[] = [];
  for (const hash of revisions.filter((revision) => !used.has(revision))) {
    loose.push(...((await transaction.get("revisionAssets", hash)) ?? []));
    transaction.remove("revisionAssets", hash);
    transaction.remove("revisions", hash);
  }
  const held = new Set((await transaction.values("revisionAssets")).flat());
  for (const hash of loose) if (!held.has(hash)) transaction.remove("assets", hash);
}
