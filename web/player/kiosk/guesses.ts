/** Wrong PINs, counted in Web Storage so that a reload does not shorten the wait. */
import { slot } from "../../platform/storage/slots";

const FREE_GUESSES = 3;
const FIRST_WAIT_SECONDS = 15;
const LONGEST_WAIT_SECONDS = 300;

interface Guesses {
  count: number;
  /** Milliseconds since the epoch. */
  last: number;
}

const stored = slot<Guesses>("always", "pin-guesses");
let inMemory: Guesses | undefined;

export function noteGuess(right: boolean) {
  inMemory = right ? undefined : { count: ((stored.read() ?? inMemory)?.count ?? 0) + 1, last: Date.now() };
  stored.write(inMemory);
}

export function secondsUntilNextGuess(): number {
  const guesses = stored.read() ?? inMemory;
  if (!guesses || guesses.count < FREE_GUESSES) return 0;
  const wait = Math.min(LONGEST_WAIT_SECONDS, FIRST_WAIT_SECONDS * 2 ** (guesses.count - FREE_GUESSES));
  // A clock that has been set back must not shut the operator out.
  const waited = Math.abs(Date.now() - guesses.last) / 1000;
  return Math.max(0, Math.ceil(wait - waited));
}
