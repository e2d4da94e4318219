/** Whether the shelf has another edition of a journey's world, and moving the journey to it. */
import { type Signal, signal } from "@preact/signals";
import type { JourneyCard, UpdateOffer, WorldCard } from "../../generated/protocol";
import { run } from "../../platform/engine/engine";
import { journeyEntry } from "../../platform/storage/journeys";
import { shelf } from "../library/shelf";
import { withJourney } from "../play/playthroughs";

export interface Move {
  journey: JourneyCard;
  world: WorldCard;
}

/** The move that EditionDialog is asking about. */
export const offeredMove = signal<Move | undefined>(undefined);

const comparisons = new Map<string, { differ: Signal<boolean>; settled: Promise<void> }>();

/** Two revisions may differ only in the author's notes, which only the engine can tell. */
function compare(journey: JourneyCard) {
  const world = shelf.value.find(({ id }) => id === journey.world_id);
  if (!world || world.revision === journey.revision) return undefined;
  const revisions: [string, string] = [journey.revision, world.revision];
  let comparison = comparisons.get(revisions.join());
  if (!comparison) {
    const differ = signal(false);
    const settled = run({ type: "compare_revisions", revisions }, "comparison")
      .catch(() => ({ differ: true }))
      .then((result) => {
        differ.value = result.differ;
      });
    comparison = { differ, settled };
    comparisons.set(revisions.join(), comparison);
  }
  return { world, ...comparison };
}

/** The journey's world as it is on the shelf, once that is known to be another edition. */
export function changedWorld(journey: JourneyCard): WorldCard | undefined {
  const comparison = compare(journey);
  return comparison?.differ.value ? comparison.world : undefined;
}

/** A journey that has stood in the shelf's edition may have left it for a later one. */
export function hasLeft(journey: JourneyCard, world: WorldCard): boolean {
  return journeyEntry(journey.id)?.revisions.includes(world.revision) ?? false;
}

export async function awaitChangedWorld(journey: JourneyCard): Promise<WorldCard | undefined> {
  await compare(journey)?.settled;
  return changedWorld(journey);
}

export async function offerOf({ journey, world }: Move): Promise<UpdateOffer> {
  const call = { type: "offer_update", revision: world.revision } as const;
  return (await withJourney(journey.id, (playthrough) => playthrough.ask(call, "update_offer"))).offer;
}

export function makeMove({ journey, world }: Move, place: boolean): Promise<void> {
  const order = { type: "update_world", revision: world.revision, place } as const;
  return withJourney(journey.id, (playthrough) => playthrough.order(order));
}

export function offerMove(journey: JourneyCard, world: WorldCard) {
  offeredMove.value = { journey, world };
}
