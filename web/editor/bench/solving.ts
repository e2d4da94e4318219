/** A draft's search for walkthroughs. The engine works a moment at a time, so edits are answered between. */
import { signal } from "@preact/signals";
import type { EndingVerdict } from "../../generated/protocol";
import { run } from "../../platform/engine/engine";
import { messageOf } from "../../ui/overlays/toast";
import type { Data } from "../draft/data";
import type { DraftSession } from "../draft/session";

export interface Terms {
  /** Turns to try for each ending. */
  budget: number;
  seed: number;
}

export interface Search extends Terms {
  /** The draft as it was searched. */
  world: Data;
  status: "running" | "finished" | "stopped";
  endings: EndingVerdict[];
  failure?: string;
}

/** The defaults of `lanternfall check --solve`. */
export const USUAL_TERMS: Terms = { budget: 20_000, seed: 1 };

class Solver {
  readonly search = signal<Search | undefined>(undefined);
  readonly #draft: DraftSession;
  #run = 0;

  constructor(draft: DraftSession) {
    this.#draft = draft;
  }

  async start(terms: Terms) {
    const mine = ++this.#run;
    const draft = this.#draft;
    const note = (news: Partial<Search>) => mine === this.#run && this.#change(news);
    this.search.value = { ...terms, world: draft.world.value, status: "running", endings: [] };
    try {
      await draft.settled();
      note({ world: draft.world.value });
      let step = await run({ type: "solve", draft: draft.id, ...terms }, "solving");
      while (mine === this.#run && !step.finished) {
        note({ endings: step.endings });
        step = await run({ type: "solve_on", draft: draft.id }, "solving");
      }
      note({ endings: step.endings, status: "finished" });
    } catch (error) {
      // This is also how it ends when the editor is closed.
      note({ status: "stopped", failure: messageOf(error) });
    }
  }

  stop() {
    this.#run++;
    this.#change({ status: "stopped" });
  }

  #change(news: Partial<Search>) {
    this.search.value = this.search.value && { ...this.search.value, ...news };
  }
}

const solvers = new WeakMap<DraftSession, Solver>();

/** It goes on while the author is in other sections. */
export function solverOf(draft: DraftSession): Solver {
  const solver = solvers.get(draft) ?? new Solver(draft);
  solvers.set(draft, solver);
  return solver;
}
