/** Actions that were submitted and are not in the journey's save yet, kept so that a reload loses none. */
import type { ActCall } from "../../generated/protocol";
import { journeyEntry, passingJourneyIds } from "../../platform/storage/journeys";
import { slot } from "../../platform/storage/slots";

export interface Unsaved {
  call: ActCall;
  /** The journey's serial when the engine was given the action. A later serial means that it was saved. */
  sentAt?: number | undefined;
}

const outbox = (journey: string) => slot<Unsaved[]>("always", `outbox:${journey}`);

export function keepUnsaved(journey: string, actions: Unsaved[]) {
  if (passingJourneyIds().includes(journey)) return; // No reload finds it, and a visitor's words stay off disk.
  outbox(journey).write(actions.length ? actions : undefined);
}

export function recoverUnsaved(journey: string): ActCall[] {
  const serial = journeyEntry(journey)?.serial;
  const actions = outbox(journey).read() ?? [];
  return actions.filter(({ sentAt }) => sentAt === undefined || sentAt === serial).map(({ call }) => call);
}
