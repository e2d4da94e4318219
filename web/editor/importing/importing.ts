/** Makes an imported file a world to play or a new draft, or adds it to a draft as one undo step. */
import { effect, signal } from "@preact/signals";
import type { ImportPreview } from "../../generated/protocol";
import { run } from "../../platform/engine/engine";
import { randomId } from "../../platform/random";
import { navigate } from "../../platform/router";
import { createDraft, readDraft } from "../../platform/storage/drafts";
import { beginShelved, type ForeignFile } from "../../player/library/opening";
import { shelf, shelved } from "../../player/library/shelf";
import type { Json } from "../draft/data";
import type { DraftSession } from "../draft/session";

/** The draft that the editor is showing. */
export const shownDraft = signal<DraftSession | undefined>(undefined);

export async function importAsNew({ name, data }: ForeignFile, title: string) {
  const call = { type: "import_file", name, into: null, title } as const;
  const { fields, assets } = await run(call, "imported", { data: data.slice() });
  const id = randomId();
  // Journeys are tied to a world's id, and two files may well share a title.
  const world = { ...fields, id: `world-${id.slice(0, 10)}` };
  const card = { title: String(fields.title), accent: "", cover: assets[String(fields.cover)] ?? null };
  await createDraft(
    { id, ...card, copies: null, serial: 0, edited: Date.now(), exported: null },
    { document: JSON.stringify({ world, assets }), assets: Object.values(assets) },
  );
  navigate({ screen: "edit", argument: id });
}

export async function importAndPlay({ name, data }: ForeignFile, title: string) {
  const call = { type: "shelve_import", name, title, shelf: shelved(shelf.value) } as const;
  await beginShelved((await run(call, "world", { data: data.slice() })).world);
}

/** What adding the file to a draft would keep, change and drop. */
export async function previewMerge(id: string, file: ForeignFile): Promise<ImportPreview> {
  const shown = shownDraft.peek();
  const into = shown?.id === id ? shown.world.peek() : JSON.parse((await readDraft(id))[1] ?? "{}").world;
  const call = { type: "preview_import", name: file.name, into } as const;
  const { preview } = await run(call, "import_preview", { data: file.data.slice() });
  return preview ?? file.preview;
}

export async function importInto(id: string, { name, data }: ForeignFile) {
  const draft = await show(id);
  if (draft.readOnly.value) throw new Error("That draft is open in another tab. Take over there first.");
  await draft.settled();
  const call = { type: "import_file", name, into: id } as const;
  const { fields, assets } = await run(call, "imported", { data: data.slice() });
  draft.assets.value = { ...draft.assets.value, ...assets };
  let refusal = "";
  await draft.apply(
    Object.entries(fields).map(([field, value]) => ({ op: "set", path: [field], value: value as Json })),
    { onRefused: (reason) => (refusal = reason) },
  );
  if (refusal) throw new Error(refusal);
}

function show(id: string): Promise<DraftSession> {
  if (shownDraft.value?.id !== id) navigate({ screen: "edit", argument: id });
  return new Promise((resolve, reject) => {
    const stop = effect(() => {
      const draft = shownDraft.value;
      if (draft?.id !== id || draft.status.value === "opening") return;
      queueMicrotask(() => stop());
      if (draft.status.value === "open") resolve(draft);
      else reject(new Error("That draft could not be opened."));
    });
  });
}
