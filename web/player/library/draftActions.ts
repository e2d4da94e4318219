import type { WorldCard } from "../../generated/protocol";
import { randomId } from "../../platform/random";
import { navigate } from "../../platform/router";
import { createDraft, deleteDraft, draftName } from "../../platform/storage/drafts";
import type { DraftEntry } from "../../platform/storage/tables";
import { confirm } from "../../ui/overlays/questions";
import { reportingFailure } from "../../ui/overlays/toast";

/** Opens the editor on a copy of a world, or on the sample. The editor itself fills the draft in. */
export function startDraft(world?: WorldCard): Promise<void> {
  return edit({
    ...untouched(world?.title ?? "New World"),
    ...(world && { accent: world.accent, cover: world.cover, copies: world.revision }),
  });
}

/** Opens the editor on the least that a world can be: a title and one empty place. */
export function startBlankDraft(): Promise<void> {
  const entry = untouched("Untitled");
  const world = {
    id: `world-${entry.id.slice(0, 10)}`,
    title: entry.title,
    locations: [{ id: "start", name: "Start" }],
  };
  return edit(entry, { document: JSON.stringify({ world, assets: {} }), assets: [] });
}

function untouched(title: string): DraftEntry {
  const dates = { edited: Date.now(), exported: null };
  return { id: randomId(), title, accent: "", cover: null, copies: null, serial: 0, ...dates };
}

function edit(...draft: Parameters<typeof createDraft>): Promise<void> {
  return reportingFailure(async () =>
    navigate({ screen: "edit", argument: (await createDraft(...draft)).id }),
  );
}

export async function offerDraftDeletion(entry: DraftEntry): Promise<void> {
  const { id, edited, exported } = entry;
  const safe = exported !== null && exported >= edited;
  const text = `This cannot be undone.${safe ? "" : " Its latest changes have not been exported."}`;
  if (
    await confirm({ title: `Delete the draft “${draftName(entry)}”?`, text, action: "Delete", danger: true })
  ) {
    await reportingFailure(() => deleteDraft(id));
  }
}
