/** The site's index, made when it was built: its id, its options and its worlds. */
import type { SiteIndex } from "../generated/protocol";

let index: SiteIndex | undefined;

export async function loadSite(): Promise<void> {
  index = JSON.parse(await siteFile("site.json"));
}

export function site(): SiteIndex {
  if (!index) throw new Error("The site's index is read before it has loaded.");
  return index;
}

/** A name in storage that no other Lanternfall site on this origin uses, whatever its path. */
export function siteScoped(name: string): string {
  return `lanternfall:${site().id}:${name}`;
}

export async function siteFile(path: string): Promise<string> {
  const reply = await fetch(path).catch(() => undefined);
  if (!reply?.ok) {
    throw new Error(`This site's file “${path}” could not be fetched. Check your connection and reload.`);
  }
  return reply.text();
}

/** Inside another site's page, such as a game portal, whose other games may share our origin. */
export const framed = window.top !== window.self;
