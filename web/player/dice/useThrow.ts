import { useMemo } from "preact/hooks";
import type { Roll } from "../../generated/protocol";
import { usePlay } from "../play/usePlay";

/** Milliseconds until the dice have settled and the result has faded in. */
const THROW = 1300;

/** When each throw was first drawn. A roll is drawn again as it moves from the card into the story. */
const firstDrawn = new Map<string, number>();

/**
 * Attributes that make dice tumble, once, when they have just been thrown in this tab.
 * Those that a reload, an undo or a page of old passages brings back lie still.
 */
export function useThrow(roll: Roll, turn: number, index: number) {
  const { playthrough } = usePlay();
  const key = JSON.stringify([playthrough.id, turn, index, roll.skill, roll.dice, roll.discarded]);
  return useMemo(() => {
    const screen = playthrough.screen.peek();
    const latest = turn === (screen?.pending ?? screen?.passages.at(-1))?.number;
    const fresh = latest && roll.dice.length > 0 && playthrough.changes.peek() > 0;
    if (!firstDrawn.has(key)) firstDrawn.set(key, fresh ? performance.now() : Number.NEGATIVE_INFINITY);
    const since = performance.now() - (firstDrawn.get(key) ?? 0);
    return since < THROW ? { "data-thrown": key, style: { "--since": `${-Math.round(since)}ms` } } : {};
  }, [key]);
}
