/** How much exists nowhere but in this browser. */

import type { DraftEntry, JourneyEntry } from "../../platform/storage/tables";
import { sum } from "../dice/numbers";

/** Either is about a quarter of an hour's work. */
const MANY_TURNS = 20;
const MANY_SAVES = 40;

/** The work that is in no file, in words, or nothing while there is little of it. */
export function muchUnexported(journeys: readonly JourneyEntry[], drafts: readonly DraftEntry[]): string {
  const played = journeys.filter(({ played, exported }) => played > (exported ?? 0));
  const edited = drafts.filter(({ edited, exported }) => edited > (exported ?? 0));
  const turns = sum(played.map(({ card, exportedTurn = 0 }) => Math.abs(card.turn - exportedTurn)));
  const saves = sum(edited.map(({ serial, exportedSerial = 0 }) => serial - exportedSerial));
  if (turns / MANY_TURNS + saves / MANY_SAVES < 1) return "";
  const play = turns > 0 && (turns === 1 ? "one turn" : `${turns.toLocaleString("en")} turns`);
  const writing = saves > 0 && `changes to ${edited.length === 1 ? "a draft" : `${edited.length} drafts`}`;
  return [play, writing].filter(Boolean).join(" and ");
}
