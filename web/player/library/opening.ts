/** Brings worlds, journeys and backups into the library. The engine checks them before anything is stored. */
import { signal } from "@preact/signals";
import type { ImportPreview, OpenWorldCall, WorldCard } from "../../generated/protocol";
import { CallFailed, run } from "../../platform/engine/engine";
import { randomId } from "../../platform/random";
import { navigate, route } from "../../platform/router";
import { site } from "../../platform/site";
import { draftName, readDraft } from "../../platform/storage/drafts";
import { journeys } from "../../platform/storage/journeys";
import type { DraftEntry } from "../../platform/storage/tables";
import { replaceWorld } from "../../platform/storage/worlds";
import { askWhich } from "../../ui/overlays/questions";
import { messageOf, toast } from "../../ui/overlays/toast";
import { fileProgress, fileReport, showProgress } from "./fileStatus";
import { shelf, shelved } from "./shelf";

/** Another tool's file, waiting for the author to say where it goes. */
export interface ForeignFile {
  name: string;
  data: Uint8Array;
  preview: ImportPreview;
}

export const foreignFile = signal<ForeignFile | undefined>(undefined);

/** The engine has the real limits. A file past this one could not even be handed to it. */
const MOST_MEGABYTES = 500;

const OUTCOMES = {
  added: "is in your library",
  present: "is in your library already",
  replaced: "is in your library, in place of the edition that was there",
};

/** The file's extension decides what it is; `presumed` is for a file that has lost it. */
export async function openFile(file: File, presumed: "world" | "journey" | "backup"): Promise<void> {
  const kind = /\.(world|journey|backup)(\.\w+)?$/i.exec(file.name)?.[1]?.toLowerCase() ?? presumed;
  const { screen, argument } = route.value;
  fileProgress.value = `Opening “${file.name}”…`;
  try {
    if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`It is larger than ${MOST_MEGABYTES} MB.`);
    const contents = await file.arrayBuffer().catch(() => {
      throw new Error("It could not be read. If it is a folder, zip it first.");
    });
    const data = new Uint8Array(contents);
    if (kind === "backup") await (await import("./backup")).restore(data);
    else await (kind === "journey" ? importJourney(data) : openAnyWorld(file.name, data));
    // Whoever has gone elsewhere meanwhile is left there.
    const stayed = route.value.screen === screen && route.value.argument === argument;
    if (stayed && screen !== "library" && !foreignFile.value) navigate({ screen: "library" });
  } catch (error) {
    reportFailure(`“${file.name}” could not be opened`, error);
  } finally {
    fileProgress.value = undefined;
  }
}

/** Puts a draft on the shelf as it stands, and goes to the set-up of a journey in it. */
export async function playDraft(entry: DraftEntry): Promise<void> {
  fileProgress.value = `Opening “${draftName(entry)}”…`;
  try {
    const [, document] = await readDraft(entry.id);
    if (!document) throw new Error("It has nothing in it yet. Open it in the editor first.");
    const call = { type: "shelve_draft", draft: entry.id, document, shelf: shelved(shelf.value) } as const;
    await beginShelved((await run(call, "world")).world);
  } catch (error) {
    reportFailure(`“${draftName(entry)}” cannot be played yet`, error);
  } finally {
    fileProgress.value = undefined;
  }
}

/** Shelves a world that the engine has just stored, and goes to its set-up. */
export async function beginShelved(world: WorldCard): Promise<void> {
  await replaceWorld(world.id, world);
  navigate({ screen: "begin", argument: world.id });
}

function reportFailure(title: string, error: unknown) {
  const details = error instanceof CallFailed && error.kind === "refused" ? error.details : [];
  fileReport.value = { title, failed: true, message: messageOf(error), details };
}

async function importJourney(data: Uint8Array) {
  const names = journeys.value.map(({ card }) => card.name);
  const call = { type: "import_journey", journey: randomId(), names } as const;
  const { card } = await run(call, "journey", { data, onPause: showProgress });
  toast(`Imported “${card.name}”.`);
}

/** Ours is tried first. Importers come with the editor, and go by a file's content. */
async function openAnyWorld(name: string, data: Uint8Array) {
  const ours = !site().editor || /\.(world|ya?ml)$/i.test(name);
  try {
    await openWorld(name, data);
  } catch (error) {
    if (ours || !(error instanceof CallFailed && error.kind === "refused")) throw error;
    const { preview } = await run({ type: "preview_import", name }, "import_preview", { data: data.slice() });
    if (!preview) throw error;
    foreignFile.value = { name, data, preview };
  }
}

/** Asks for a file to open, from where there is no room for a file button, such as a menu. */
export function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && openFile(input.files[0], "world"));
  input.click();
}

async function openWorld(name: string, data: Uint8Array, clash?: OpenWorldCall["clash"]): Promise<void> {
  const call = { type: "open_world", name, shelf: shelved(shelf.value), clash } as const;
  const { world, warnings, outcome } = await run(call, "world", { data: data.slice() });
  if (outcome === "undecided") {
    fileProgress.value = undefined;
    const choice = await askAboutClash(world);
    if (!choice) return;
    fileProgress.value = `Opening “${name}”…`;
    return openWorld(name, data, choice);
  }
  const sameAsSite = site().worlds.some(({ revision }) => revision === world.revision);
  await replaceWorld(world.id, sameAsSite ? undefined : world);
  const title = `“${world.title}” ${OUTCOMES[outcome]}`;
  if (warnings.length === 0) toast(`${title}.`);
  else
    fileReport.value = {
      title,
      failed: false,
      message: "It can be played, but its author may want to know:",
      details: warnings,
    };
}

async function askAboutClash(world: WorldCard): Promise<OpenWorldCall["clash"]> {
  const there = shelf.value.find(({ id }) => id === world.id)?.title;
  const choice = await askWhich({
    title: `Replace “${there}”, or keep both?`,
    text: `“${world.title}” has the same world id as “${there}”, which is on your shelf. Replace it if this is its new edition: your journeys are kept, and can move to it. Keep both if it is a world of its own.`,
    action: "Keep both",
    other: "Replace",
  });
  return choice && (choice === "other" ? "replace" : "keep_both");
}
