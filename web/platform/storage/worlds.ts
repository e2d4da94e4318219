/** Worlds that the player opened from files. */
import { signal } from "@preact/signals";
import type { WorldCard } from "../../generated/protocol";
import { announce, listen } from "./broadcast";
import { CONTENT_TABLES, releaseRevisions } from "./content";
import { transact, whenCleared } from "./database";

export const openedWorlds = signal<readonly WorldCard[]>([]);

export async function loadWorlds(): Promise<void> {
  await read();
  listen((news) => news.type === "worlds" && void read());
  whenCleared(() => void read());
}

/** Puts a world in the place of any earlier revision of it or, with no card, removes it. */
export async function replaceWorld(id: string, card: WorldCard | undefined): Promise<void> {
  await transact(CONTENT_TABLES, "readwrite", async (transaction) => {
    const before = await transaction.get("worlds", id);
    if (card) transaction.put("worlds", id, card);
    else transaction.remove("worlds", id);
    if (before) await releaseRevisions(transaction, [before.revision]);
  });
  await changed();
}

/** Puts a world on the shelf, unless another tab has just put one under its id. */
export async function addWorld(card: WorldCard): Promise<void> {
  await transact(["worlds"], "readwrite", async (transaction) => {
    if (await transaction.get("worlds", card.id)) throw new Error("Another world has taken its place.");
    transaction.put("worlds", card.id, card);
  });
  await changed();
}

async function changed() {
  await read();
  announce({ type: "worlds" });
}

async function read() {
  openedWorlds.value = await transact(["worlds"], "readonly", (transaction) => transaction.values("worlds"));
}
