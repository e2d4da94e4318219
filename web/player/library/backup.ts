/** Backs the whole library up as one file, and adds such a file to it. The engine packs, checks and compares. */
import type { Library, LibraryDraft, RestoredItem, RestoredResult } from "../../generated/protocol";
import { download } from "../../platform/download";
import { CallFailed, run } from "../../platform/engine/engine";
import { storyteller } from "../../platform/engine/storyteller";
import { randomId } from "../../platform/random";
import { site } from "../../platform/site";
import {
  createDraft,
  draftName,
  drafts,
  noteDraftExported,
  readDraft,
  rescued,
} from "../../platform/storage/drafts";
import { journeys, noteExport } from "../../platform/storage/journeys";
import { addSettings, storedSettings } from "../../platform/storage/settings";
import type { DraftEntry } from "../../platform/storage/tables";
import { addWorld, openedWorlds } from "../../platform/storage/worlds";
import { messageOf, toast } from "../../ui/overlays/toast";
import { fileReport, restoreReport, showProgress } from "./fileStatus";
import { shelf, shelved } from "./shelf";

export async function backUp(): Promise<void> {
  const made = new Date();
  const listed = drafts.value;
  const library = await describe(listed, shelved(openedWorlds.value));
  const day = made.toLocaleDateString("sv"); // Swedish writes a local date as ISO 8601 does.
  const file = await run({ type: "back_up", library, made: made.getTime(), day }, "file", {
    onPause: showProgress,
  });
  download(file.name, file.data);

  const { left_out: leftOut = {} } = file;
  const dates = { exported: made.getTime() };
  // The file is out even if storage is too full to note it.
  await Promise.allSettled([
    ...library.journeys.filter(({ id }) => !leftOut[`journey/${id}`]).map(({ id }) => noteExport(id, dates)),
    ...listed.filter((_, at) => !leftOut[`draft/${at}`]).map(({ id }) => noteDraftExported(id)),
  ]);
  const details = Object.values(leftOut);
  if (details.length === 0) return toast(`Backed up everything as “${file.name}”.`);
  const message = `“${file.name}” holds everything but this:`;
  fileReport.value = { title: "The backup is not complete", failed: false, message, details };
}

export async function restore(data: Uint8Array): Promise<void> {
  const library = await describe(drafts.value, shelved(shelf.value));
  const call = { type: "restore", library, id_prefix: randomId(), editor: site().editor } as const;
  const report = await run(call, "restored", { data, onPause: showProgress }).catch((error) => {
    if (error instanceof CallFailed && error.kind === "refused") throw error;
    const message = `${messageOf(error)} Some journeys may have been added. Restore the file again for the rest.`;
    fileReport.value = { title: "Restoring was interrupted", failed: false, message, details: [] };
  });
  if (!report) return;

  const past = (date: number) => Math.min(date, Date.now());
  const exported = past(report.made);
  await Promise.allSettled(
    report.journeys.map(({ id, played }) => noteExport(id, { exported, played: past(played) })),
  );
  for (const { title, accent, cover, edited, note, ...contents } of report.drafts) {
    await list(report, { kind: "draft", name: title, note }, async () => {
      const dates = { edited: past(edited), exported };
      const entry = { id: randomId(), title, accent, cover, copies: null, serial: 0, ...dates };
      return draftName(await createDraft(entry, contents));
    });
  }
  for (const world of report.worlds) {
    await list(report, { kind: "world", name: world.title, note: "" }, () => addWorld(world).then(() => ""));
  }
  await addSettings(report.settings).catch((error) => {
    const unstored = report.added.filter(({ kind }) => ["persona", "prompt", "setting"].includes(kind));
    report.added = report.added.filter((item) => !unstored.includes(item));
    report.left_out.push(...unstored.map((item) => ({ ...item, note: unstorable(error) })));
  });
  restoreReport.value = report;
}

/** `add` gives the name that the item was listed under, if it has one of its own. */
async function list(report: RestoredResult, item: RestoredItem, add: () => Promise<string>) {
  try {
    const name = (await add()) || item.name;
    const twin = name === item.name ? "" : `Another here is called “${item.name}”, so both are kept.`;
    report.added.push({ ...item, name, note: `${twin} ${item.note}`.trim() });
  } catch (error) {
    report.left_out.push({ ...item, note: unstorable(error) });
  }
}

function unstorable(error: unknown): string {
  return `It could not be stored. ${messageOf(error)}`;
}

async function describe(listed: readonly DraftEntry[], worlds: Library["worlds"]): Promise<Library> {
  return {
    journeys: journeys.value.map(({ card: { id, name, world_id }, played }) => ({
      id,
      name,
      world_id,
      played,
    })),
    drafts: await Promise.all(listed.map(describeDraft)),
    worlds,
    settings: { ...storedSettings(), storyteller: withConnection(storedSettings().storyteller) },
  };
}

/** A site's own endpoint is a default and is not stored, but a model chosen on it means nothing without it. */
function withConnection(stored: unknown) {
  const { preset, base_url, model } = storyteller.current.value;
  return { preset, base_url, model, ...(stored as object | undefined) };
}

async function describeDraft(entry: DraftEntry): Promise<LibraryDraft> {
  const { id, title, accent, cover, edited, serial } = entry;
  const document = rescued(id, serial) ?? (await readDraft(id))[1] ?? (await firstDocument(entry));
  return { title, accent, cover, edited, document };
}

/** What the editor would fill in for a draft that was left before it had opened. Blank if it could not. */
async function firstDocument({ id, copies }: DraftEntry): Promise<string> {
  const call = { type: "open_draft", draft: id, ...(copies && { revision: copies }) } as const;
  const opened = await run(call, "draft").catch(() => undefined);
  return JSON.stringify({ world: opened?.world, assets: opened?.assets });
}
