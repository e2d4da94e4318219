/** Makes a site of a draft from this site's own files, which the service worker has even offline. */
import type { KioskChoices } from "../../generated/protocol";
import { run } from "../../platform/engine/engine";
import { randomId } from "../../platform/random";
import { siteBytes, siteFile } from "../../platform/site";
import type { DraftSession } from "../draft/session";
import type { KioskEntries } from "./KioskFields";

/** `player.json`, as lanternfall/authoring/player_files.py writes it. */
interface Listing {
  files: string[];
  editor: string[];
  runtime: Record<string, string>;
}

export interface Stage {
  label: string;
  fraction?: number;
}

export interface Published {
  name: string;
  data: Uint8Array;
  /** The runtime of in-browser models is never saved for offline use, so it may be out of reach. */
  lacksRuntime: boolean;
}

interface Options {
  editor: boolean;
  kiosk: KioskEntries | undefined;
  relay: string;
  stop: AbortSignal;
  onStage: (stage: Stage) => void;
}

const LISTING = "player.json";

export async function makeSite(
  draft: DraftSession,
  { editor, kiosk, relay, stop, onStage }: Options,
): Promise<Published> {
  const text = await siteFile(LISTING);
  const listing: Listing = JSON.parse(text);
  if (!listing.files.some((path) => import.meta.url.endsWith(`/${path}`)))
    throw new Error("This site has been updated since the page was opened. Reload it, then publish.");
  const needed = listing.files.filter((path) => editor || !listing.editor.includes(path));
  const runtime = Object.values(listing.runtime);

  const files = new Map([[LISTING, new Blob([text])]]);
  const gather = async (path: string) => {
    // The model's runtime is not in the offline copy, and a site can be made without waiting for it.
    const body = await siteBytes(path, needed.includes(path) ? undefined : AbortSignal.abort()).catch(
      () => undefined,
    );
    stop.throwIfAborted();
    if (body) files.set(path, new Blob([body]));
    onStage({ label: "Gathering the player…", fraction: files.size / (1 + needed.length + runtime.length) });
  };
  await Promise.all([...needed, ...runtime].map(gather));
  const missing = needed.find((path) => !files.has(path));
  if (missing)
    throw new Error(`This site's file “${missing}” could not be fetched. Go online, then try again.`);

  onStage({ label: "Packing the site…" });
  await draft.settled();
  const sizes = [...files].map(([path, { size }]): [string, number] => [path, size]);
  const { name, data } = await run(
    {
      type: "publish",
      draft: draft.id,
      files: sizes,
      editor,
      relay,
      kiosk: kiosk ? kioskChoices(kiosk) : null,
    },
    "file",
    {
      stop,
      data: new Uint8Array(await new Blob([...files.values()]).arrayBuffer()),
      onPause: (label) => label && onStage({ label }),
    },
  );
  stop.throwIfAborted();
  return { name, data, lacksRuntime: runtime.some((path) => !files.has(path)) };
}

function kioskChoices({ idle, ...entries }: KioskEntries): KioskChoices {
  return { ...entries, idle_seconds: idle ?? null, salt: randomId() };
}
