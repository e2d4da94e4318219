import { effect } from "@preact/signals";
import type { Seating, Setup } from "../../generated/protocol";
import { visiting } from "../../platform/kiosk";
import { randomId } from "../../platform/random";
import { journeyEntry, passingJourneyId } from "../../platform/storage/journeys";
import { withJourney } from "../play/playthroughs";

/** Starts a journey. `show` is called as soon as it has been saved once, while its opening may still be being told. */
export function beginJourney(
  revision: string,
  cast: Omit<Setup, "seed">,
  show: (id: string) => void,
  seating?: Seating,
): Promise<void> {
  const id = visiting() ? passingJourneyId() : randomId();
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return withJourney(id, async (playthrough) => {
    let shown = false;
    const stopWatching = effect(() => {
      if (shown || !playthrough.screen.value || !(journeyEntry(id) || playthrough.saveFailure.value)) return;
      shown = true;
      show(id);
    });
    await playthrough
      .order({ type: "begin", revision, setup: { ...cast, seed }, ...(seating && { seating }) })
      .finally(stopWatching);
  });
}
