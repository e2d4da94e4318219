import type { DraftSession } from "../draft/session";

export const BENCH = "bench";

export function showBench(draft: DraftSession, page: "Problems" | "Solver" | "Narrator") {
  draft.where.chooseTab(BENCH, page);
  draft.open(BENCH);
}
