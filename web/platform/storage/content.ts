/** World revisions and assets, stored under their hashes for as long as something uses them. */
import type { Transaction } from "./backend";
import { transact } from "./database";
import type { Table } from "./tables";

/** The tables of a transaction that calls `releaseRevisions`. */
export const CONTENT_TABLES: Table[] = ["journeys", "worlds", "revisions", "revisionAssets", "assets"];

export function storedContent(table: "revisions" | "assets", hash: string): Promise<string | undefined> {
  return transact([table], "readonly", (transaction) => transaction.get(table, hash));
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
