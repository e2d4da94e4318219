/** The world that a model is writing, or has just written. It is stored after each call, so none is paid for twice. */
import { signal } from "@preact/signals";
import type { JobResult, WorldReport } from "../../generated/protocol";
import { flushUnsent, loadUnsent, unsent } from "../../platform/storage/unsent";

export interface WorldInHand {
  /** The id of the draft that it becomes. */
  draft: string;
  idea: string;
  /** One or the other. */
  standing?: Omit<JobResult, "type">;
  report?: WorldReport;
}

/** Whether this tab is at work on it. */
export const writingWorld = signal(false);

const changes = signal(0);
const kept = () => unsent<WorldInHand>("idea", "world");

export function worldInHand(): WorldInHand | undefined {
  void changes.value;
  return kept().read();
}

export function holdWorld(world: WorldInHand | undefined) {
  kept().write(world);
  flushUnsent();
  changes.value++;
}

/** Another tab may have gone on with it, or thrown it away. */
export async function catchUpWithWorld(): Promise<WorldInHand | undefined> {
  await loadUnsent();
  changes.value++;
  return kept().read();
}
