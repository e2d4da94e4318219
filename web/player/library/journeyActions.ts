/** What can be done to a journey as a whole, from the library or from its own screen. */
import type { JourneyCard } from "../../generated/protocol";
import { deleteJourney } from "../../platform/storage/journeys";
import type { JourneyEntry } from "../../platform/storage/tables";
import { unsent } from "../../platform/storage/unsent";
import type { MenuItem } from "../../ui/overlays/Menu";
import { askForText, confirm } from "../../ui/overlays/questions";
import { reportingFailure, toast } from "../../ui/overlays/toast";
import { changedWorld, offerMove } from "../edition/editions";
import { exportJourney, exportStory } from "../play/exports";
import { abandonJourney, withJourney } from "../play/playthroughs";

export function journeyMenu(card: JourneyCard): (MenuItem | undefined)[] {
  const world = changedWorld(card);
  return [
    { label: "Rename", icon: "edit", run: () => offerRename(card) },
    { label: "Export journey", icon: "download", run: () => exportJourney(card.id) },
    { label: "Export story as Markdown", icon: "book", run: () => exportStory(card.id) },
    world && { label: "Move to the updated world", icon: "refresh", run: () => offerMove(card, world) },
  ];
}

export async function offerDeletion({ card, exported }: JourneyEntry) {
  const text = `Every turn and branch of it will be gone from this browser.${exported ? "" : " It has never been exported."}`;
  if (!(await confirm({ title: `Delete “${card.name}”?`, text, action: "Delete", danger: true }))) return;
  await reportingFailure(async () => {
    abandonJourney(card.id);
    await deleteJourney(card.id);
    toast(`Deleted “${card.name}”.`);
  });
}

async function offerRename(card: JourneyCard) {
  const kept = unsent<string>(card.id, "name");
  const name = await askForText({
    title: "Rename this journey",
    action: "Rename",
    entry: { label: "Name", value: card.name, maxLength: 100, kept },
  });
  if (!name) return;
  await reportingFailure(async () => {
    await withJourney(card.id, (playthrough) => playthrough.order({ type: "rename", name }));
    kept.write(undefined);
  });
}
