/** The site's index, made when it was built: its id, its options and its worlds. */
import type { SiteIndex } from "../generated/protocol";
import { ConnectionLost, isPassing, retrying } from "./connection";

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

/** One of the site's files, asked for again if the network is cut. `until` is as for `retrying`. */
export function siteBytes(path: string, until?: AbortSignal): Promise<ArrayBuffer> {
  const message = `This site's file “${path}” could not be fetched. Check your connection and try again.`;
  const lost = () => Promise.reject(new ConnectionLost(message));
  return retrying(async () => {
    const reply = await fetch(path).catch(lost);
    if (reply.ok) return reply.arrayBuffer().catch(lost);
    throw isPassing(reply.status) ? new ConnectionLost(message) : new Error(message);
  }, until);
}

/** The text of one of the site's files, which may have been written in parts to suit hosts. */
export async function siteFile(path: string): Promise<string> {
  const parts = index?.parts[path] ?? [path];
  const decoder = new TextDecoder();
  const pieces = await Promise.all(parts.map((part) => siteBytes(part)));
  return pieces.map((piece) => decoder.decode(piece, { stream: true })).join("");
}

/** Inside another site's page, such as a game portal, whose other games may share our origin. */
export const framed = window.top !== window.self;
