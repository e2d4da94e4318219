import type { WorldCard } from "../../generated/protocol";
import { randomId } from "../../platform/random";
import { navigate } from "../../platform/router";
import { createDraft, deleteDraft } from "../../platform/storage/drafts";
import type { DraftEntry } from "../../platform/storage/tables";
import { confirm } from "../../ui/questions";
import { reportingFailure } from "../../ui/toast";

/** Opens the editor on a copy of a world, or on a new one. The editor itself fills the draft in. */
export function startDraft(world?: WorldCard): Promise<void> {
  return reportingFailure(async () => {
    const id = randomId();
    await createDraft({
      id,
      title: world?.title ?? "New World",
      accent: world?.accent ?? "",
      cover: world?.cover ?? null,
      copies: world?.revision ?? null,
      serial: 0,
      edited: Date.now(),
      exported: null,
    });
    navigate({ screen: "edit", argument: id });
  });
}

export async function offerDraftDeletion({ id, title, edited, exported }: DraftEntry): Promise<void> {
  const safe = exported !== null && exported >= edited;
  const text = `This cannot be undone.${safe ? "" : " Its latest changes have not been exported."}`;
  if (await confirm({ title: `Delete the draft “${title}”?`, text, action: "Delete", danger: true })) {
    await reportingFailure(() => deleteDraft(id));
  }
}
