/** The end of a visit, after which nothing of it is left in the page or the engine. */
import { effect } from "@preact/signals";
import { engineStatus, run } from "../../platform/engine/engine";
import { navigate } from "../../platform/router";
import { forgetPassingJourney, passingJourneyIds } from "../../platform/storage/journeys";
import { forgetVisitorsSettings } from "../../platform/storage/settings";
import { confirm, openQuestion } from "../../ui/overlays/questions";
import { toasts } from "../../ui/overlays/toast";
import type { Playthrough } from "../play/playthrough";
import { openPlaythroughs } from "../play/playthroughs";

/** Shows the attract screen, which calls `forgetVisit` however it was reached. */
export function startOver() {
  navigate({ screen: "library" }, { replace: true });
}

export async function offerToStartOver() {
  const text = "This story will be gone, and the next one can begin.";
  if (await confirm({ title: "Start over?", text, action: "End this story" })) startOver();
}

export async function forgetVisit(): Promise<void> {
  openQuestion.value?.answer(undefined);
  toasts.value = [];
  forgetVisitorsSettings();
  // Listed now, because the next visitor may begin while the last one's turn is still winding down.
  const journeys = passingJourneyIds();
  if (journeys.length === 0) return;
  await Promise.all(openPlaythroughs.value.filter(({ id }) => journeys.includes(id)).map(windDown));
  await Promise.all(journeys.map(forgetPassingJourney));
  // An engine that is starting, or is lost on the way, remembers nothing anyway.
  if (engineStatus.value.phase === "ready")
    await run({ type: "end_visit", journeys }, "done").catch((error) => console.warn(error));
}

/** Stops each order as it comes to wait for a model, until none is left. */
async function windDown(playthrough: Playthrough) {
  let stopWatching = () => {};
  await new Promise<void>((resolve) => {
    stopWatching = effect(() => {
      if (playthrough.step.value) playthrough.stop();
      if (playthrough.idle.value) resolve();
    });
  });
  stopWatching();
}
