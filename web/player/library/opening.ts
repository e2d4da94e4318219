/** Brings `.world` and `.journey` files into the library. The engine checks them before anything is stored. */
import { signal } from "@preact/signals";
import type { ImportPreview } from "../../generated/protocol";
import { CallFailed, run } from "../../platform/engine/engine";
import { randomId } from "../../platform/random";
import { navigate, route } from "../../platform/router";
import { site } from "../../platform/site";
import { replaceWorld } from "../../platform/storage/worlds";
import { messageOf, toast } from "../../ui/toast";

export interface FileReport {
  title: string;
  failed: boolean;
  message: string;
  details: string[];
}

/** Another tool's file, waiting for the author to say where it goes. */
export interface ForeignFile {
  name: string;
  data: Uint8Array;
  preview: ImportPreview;
}

export const foreignFile = signal<ForeignFile | undefined>(undefined);
/** What is being done with a file just now. */
export const fileProgress = signal<string | undefined>(undefined);
export const fileReport = signal<FileReport | undefined>(undefined);

/** The engine has the real limits. A file past this one could not even be handed to it. */
const MOST_MEGABYTES = 500;

/** The file's extension decides what it is; `presumed` is for a file that has lost it. */
export async function openFile(file: File, presumed: "world" | "journey"): Promise<void> {
  const kind = /\.(world|journey)(\.\w+)?$/i.exec(file.name)?.[1]?.toLowerCase() ?? presumed;
  fileProgress.value = `Opening “${file.name}”…`;
  try {
    if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`It is larger than ${MOST_MEGABYTES} MB.`);
    const contents = await file.arrayBuffer().catch(() => {
      throw new Error("It could not be read. If it is a folder, zip it first.");
    });
    const data = new Uint8Array(contents);
    await (kind === "journey" ? importJourney(data) : openAnyWorld(file.name, data));
    if (!foreignFile.value && route.value.screen !== "library") navigate({ screen: "library" });
  } catch (error) {
    const details = error instanceof CallFailed && error.kind === "refused" ? error.details : [];
    fileReport.value = {
      title: `“${file.name}” could not be opened`,
      failed: true,
      message: messageOf(error),
      details,
    };
  } finally {
    fileProgress.value = undefined;
  }
}

async function importJourney(data: Uint8Array) {
  const onPause = (reason: string) => {
    if (reason) fileProgress.value = reason;
  };
  const { card } = await run({ type: "import_journey", journey: randomId() }, "journey", { data, onPause });
  toast(`Imported “${card.name}”.`);
}

/** Ours is tried first. Importers come with the editor, and go by a file's content. */
async function openAnyWorld(name: string, data: Uint8Array) {
  const ours = !site().editor || /\.(world|ya?ml)$/i.test(name);
  try {
    await openWorld(name, ours ? data : data.slice());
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

async function openWorld(name: string, data: Uint8Array) {
  const { world, warnings } = await run({ type: "open_world", name }, "world", { data });
  const sameAsSite = site().worlds.some(({ revision }) => revision === world.revision);
  await replaceWorld(world.id, sameAsSite ? undefined : world);
  const title = `“${world.title}” is in your library`;
  if (warnings.length === 0) toast(`${title}.`);
  else
    fileReport.value = {
      title,
      failed: false,
      message: "It can be played, but its author may want to know:",
      details: warnings,
    };
}
