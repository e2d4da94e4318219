/** Revisions and assets by hash, from storage or else from the site's own files. */
import { FOR_EVER, retrying } from "./connection";
import { site, siteFile } from "./site";
import { storeContent, storedAssetHashes, storedContent } from "./storage/content";

/** Enough for any one screen, so that a picture seen a moment ago does not flicker back in. */
const REMEMBERED = 64;

const recent = new Map<string, string>();
const fetching = new Map<string, Promise<Record<string, string>>>();

/** A guest's page gets from the host what the site does not have. */
export const otherSource: { asset?: (hash: string) => Promise<string | undefined> } = {};

/** The asset's data URL, if it can be had without waiting. */
export function knownAsset(hash: string): string | undefined {
  return recent.get(hash);
}

/** The asset's data URL, or undefined if it cannot be found. */
export function loadAsset(hash: string): Promise<string | undefined> {
  return findAsset(hash).catch(() => undefined);
}

/** The same for what nothing else waits on, such as a picture: it outlasts any network cut, `until` it is unwanted. */
export function awaitAsset(hash: string, until: AbortSignal): Promise<string | undefined> {
  return retrying(() => findAsset(hash), until).catch(() => undefined);
}

async function findAsset(hash: string): Promise<string | undefined> {
  const url =
    recent.get(hash) ??
    (await storedContent("assets", hash).catch(() => undefined)) ??
    (await siteAsset(hash));
  if (!url?.startsWith("data:")) return undefined;
  recent.delete(hash);
  recent.set(hash, url);
  for (const old of [...recent.keys()].slice(0, -REMEMBERED)) recent.delete(old);
  return url;
}

export async function loadRevision(hash: string): Promise<string | undefined> {
  const world = site().worlds.find(({ revision }) => revision === hash);
  return (await storedContent("revisions", hash)) ?? (world && siteFile(world.document));
}

/** Copies a revision from the site into storage, and its assets after it in the background. */
export async function pinRevision(hash: string, assets: string[]): Promise<void> {
  const document = await loadRevision(hash);
  if (document === undefined) return;
  await storeContent({ [hash]: document }, {}, assets);
  pinAssets(assets).catch((error) => console.warn("A world's pictures could not be stored.", error));
}

async function pinAssets(assets: string[]) {
  const stored = new Set(await storedAssetHashes());
  const missing = assets.filter((hash) => !stored.has(hash));
  for (const file of new Set(missing.map(packOf))) {
    if (!file) continue;
    const pack = Object.entries(await retrying(() => fetchPack(file), FOR_EVER));
    await storeContent({}, Object.fromEntries(pack.filter(([hash]) => missing.includes(hash))));
  }
}

async function siteAsset(hash: string): Promise<string | undefined> {
  const file = packOf(hash);
  return file ? (await fetchPack(file))[hash] : otherSource.asset?.(hash);
}

function packOf(hash: string): string | undefined {
  return site().worlds.find((world) => Object.hasOwn(world.assets, hash))?.assets[hash];
}

/** Pictures that are asked for together share one request. */
function fetchPack(file: string): Promise<Record<string, string>> {
  const pack =
    fetching.get(file) ??
    siteFile(file)
      .then(JSON.parse)
      .finally(() => fetching.delete(file));
  fetching.set(file, pack);
  return pack;
}
