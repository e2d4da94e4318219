/** The stored copy of a journey's lines that are waiting or being played. See queue.ts. */
import { journeyEntry } from "../../platform/storage/journeys";
import { slot } from "../../platform/storage/slots";
import { flushUnsent, loadUnsent, unsent } from "../../platform/storage/unsent";
import type { Line } from "./queue";

const outbox = (journey: string) => unsent<Line[]>(journey, "outbox");
/** Where the outbox was before version 3 of the database. */
const formerOutbox = (journey: string) => slot<Line[]>("always", `outbox:${journey}`);

export function writeOutbox(journey: string, lines: Line[]) {
  const stored = lines.map(({ call, ticket, deliberate, passed }) => ({ call, ticket, deliberate, passed }));
  outbox(journey).write(stored.length > 0 ? stored : undefined);
  formerOutbox(journey).write(undefined);
  flushUnsent();
}

/** The lines that the journey's save does not hold. */
export async function readOutbox(journey: string): Promise<Line[]> {
  await loadUnsent();
  const lines = outbox(journey).read() ?? formerOutbox(journey).read() ?? [];
  return lines.filter(({ ticket }) => ticket > (journeyEntry(journey)?.ticket ?? 0));
}
