/**
 * Where snapshots of the engine are kept: a cache for each site, with one entry, which is named for the worker's
 * script. That name has the hash of all that Python loads. Cache Storage may be missing or denied, which is
 * the same as having no snapshot. The page and both kinds of worker share this.
 */

/** The end of each such cache's name. */
export const SNAPSHOTS = "engine-snapshot";

type Script = { pathname: string };

/** Without the site's own path, so that a site that moves keeps its snapshot. */
export function snapshotKey({ pathname }: Script): string {
  return pathname.slice(pathname.lastIndexOf("/"));
}

export async function findSnapshot(cacheName: string, script: Script): Promise<Response | undefined> {
  try {
    return await caches.match(snapshotKey(script), { cacheName });
  } catch {
    return undefined;
  }
}

export async function storeSnapshot(cacheName: string, script: Script, entry: Response) {
  await (await caches.open(cacheName)).put(snapshotKey(script), entry);
}

/** Gives whether there was one. Deleting the cache would free nothing until every handle on it was collected. */
export async function dropSnapshot(cacheName: string): Promise<boolean> {
  try {
    if (!(await caches.has(cacheName))) return false;
    const cache = await caches.open(cacheName);
    const deleted = await Promise.all((await cache.keys()).map((key) => cache.delete(key)));
    return deleted.includes(true);
  } catch {
    return false;
  }
}

/** Makes room, and gives whether it could. Sites on one origin share one quota, so every site's snapshot goes. */
export async function dropSnapshots(): Promise<boolean> {
  try {
    const names = (await caches.keys()).filter(
      (name) => name.startsWith("lanternfall:") && name.endsWith(`:${SNAPSHOTS}`),
    );
    return (await Promise.all(names.map(dropSnapshot))).includes(true);
  } catch {
    return false;
  }
}
