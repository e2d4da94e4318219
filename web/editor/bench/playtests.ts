/** The playtest in hand: a real journey in the draft as it stands, which only this page remembers. */
import { signal } from "@preact/signals";
import type { Setup } from "../../generated/protocol";
import { run } from "../../platform/engine/engine";
import { deleteJourney, passingJourneyId } from "../../platform/storage/journeys";
import type { Playthrough } from "../../player/play/playthrough";
import { abandonJourney, holdJourney } from "../../player/play/playthroughs";
import { messageOf, toast } from "../../ui/overlays/toast";
import type { DraftSession } from "../draft/session";
import type { Start } from "./StartFields";

interface Playtest {
  start: Start;
  playthrough: Playthrough;
  release: () => void;
}

export const playtest = signal<Playtest | undefined>(undefined);

/** Whether playtests leave the model alone, which then stays connected for changes in words. */
export const withoutModel = signal(false);

export async function startPlaytest(draft: DraftSession, start: Start): Promise<void> {
  const mine = { start, ...holdJourney(passingJourneyId()) };
  replace(mine);
  try {
    await draft.settled();
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const { revision, setup } = await run(
      { type: "stage", draft: draft.id, start: { ...start, seed } },
      "staged",
    );
    if (playtest.value === mine)
      await mine.playthrough.order({
        type: "begin",
        revision,
        setup: setup as Setup,
        builtin: withoutModel.value,
      });
  } catch (error) {
    if (playtest.value !== mine) return;
    endPlaytest();
    toast(messageOf(error), "bad");
  }
}

export function endPlaytest() {
  replace(undefined);
}

function replace(next: Playtest | undefined) {
  const last = playtest.value;
  playtest.value = next;
  if (!last) return;
  abandonJourney(last.playthrough.id);
  last.release();
  // Queued behind any turn that is ending, which would otherwise find its journey gone.
  const forget = () => deleteJourney(last.playthrough.id);
  last.playthrough.order({ type: "save" }).then(forget, forget);
}
