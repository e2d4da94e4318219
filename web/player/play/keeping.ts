/** Keep as a world: a journey's world and all that its story has added, as a new draft. */
import type { JourneyCard } from "../../generated/protocol";
import { randomId } from "../../platform/random";
import { navigate } from "../../platform/router";
import { createDraft } from "../../platform/storage/drafts";
import { confirm } from "../../ui/overlays/questions";
import { reportingFailure, toast } from "../../ui/overlays/toast";
import { withJourney } from "./playthroughs";

const WARNING =
  "The world becomes a new draft, with the places, people, items, quests and facts that your story has added. " +
  "This journey stays as it is. The editor shows all of the world’s secrets, its endings included.";

export async function keepAsWorld({ id: journey, accent, cover }: JourneyCard): Promise<void> {
  if (!(await confirm({ title: "Keep as a world?", text: WARNING, action: "Open in the editor" }))) return;
  await reportingFailure(async () => {
    toast("Making the draft…", "neutral");
    const id = randomId();
    const { title, document, assets } = await withJourney(journey, (playthrough) =>
      playthrough.ask({ type: "keep_world", draft: id }, "kept_world"),
    );
    await createDraft(
      { id, title, accent, cover, copies: null, serial: 0, edited: Date.now(), exported: null },
      { document, assets },
    );
    navigate({ screen: "edit", argument: id });
  });
}
