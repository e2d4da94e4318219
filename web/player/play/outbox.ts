/**
 * Actions that were submitted and are not in the journey's save yet, kept so that a reload loses none.
 * After a crash, Web Storage may be seconds behind the database. So it is the save that says which of
 * them have been played.
 */
import type { ActCall } from "../../generated/protocol";
import { journeyEntry, passingJourneyIds } from "../../platform/storage/journeys";
import { slot } from "../../platform/storage/slots";

export interface Unsaved {
  call: ActCall;
  ticket: number;
}

const outbox = (journey: string) => slot<Unsaved[]>("always", `outbox:${journey}`);

let lastTicket = 0;

/** A number above that of every earlier action, in any tab. It is the time, unless the clock was put back. */
export function nextTicket(journey: string): number {
  lastTicket = Math.max(Date.now(), lastTicket + 1, (journeyEntry(journey)?.ticket ?? 0) + 1);
  return lastTicket;
}

export function isSaved(journey: string, ticket: number): boolean {
  return ticket <= (journeyEntry(journey)?.ticket ?? 0);
}

export function keepUnsaved(journey: string, actions: Unsaved[]) {
  if (passingJourneyIds().includes(journey)) return; // No reload finds it, and a visitor's words stay off disk.
  outbox(journey).write(actions.length ? actions : undefined);
}

export function recoverUnsaved(journey: string): Unsaved[] {
  return (outbox(journey).read() ?? []).filter(({ ticket }) => !isSaved(journey, ticket));
}
