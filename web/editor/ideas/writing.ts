/** Writes the world in hand, a call at a time. It goes on while other screens are shown, and in one tab only. */
import { signal } from "@preact/signals";
import type { JobResult, NewDraft } from "../../generated/protocol";
import { CallFailed, run } from "../../platform/engine/engine";
import { randomId } from "../../platform/random";
import { route } from "../../platform/router";
import { createDraft, readDraft } from "../../platform/storage/drafts";
import { claimWriting } from "../../platform/storage/writer";
import {
  catchUpWithWorld,
  holdWorld,
  type WorldInHand,
  writingWorld,
} from "../../player/library/worldInHand";
import { messageOf, toast } from "../../ui/overlays/toast";

export const failure = signal("");
/** Why the work is waiting, such as for a busy server. */
export const pause = signal("");

let stopper = new AbortController();

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 1;
}

export async function startWriting(idea: string, standing: JobResult): Promise<void> {
  await alone(async (stop) => {
    if ((await catchUpWithWorld())?.standing)
      throw new Error("This one was begun in another tab. Finish it or discard it first.");
    const world = { draft: randomId(), idea, standing };
    holdWorld(world);
    await write(world, stop);
  });
}

export function resumeWriting(): Promise<void> {
  return alone(async (stop) => {
    const world = await catchUpWithWorld();
    if (world) await write(world, stop);
  });
}

export function stopWriting() {
  stopper.abort();
}

export function discardWriting(): Promise<void> {
  return alone(async () => holdWorld(undefined));
}

export async function storeDraft(id: string, { title, accent, document }: NewDraft): Promise<void> {
  // A reload may have come between storing a written world and noting that.
  if ((await readDraft(id))[0]) return;
  const entry = {
    id,
    title,
    accent,
    cover: null,
    copies: null,
    serial: 0,
    edited: Date.now(),
    exported: null,
  };
  await createDraft(entry, { document, assets: [] });
}

async function write({ draft, idea, standing }: WorldInHand, stop: AbortSignal) {
  if (!standing) return;
  const onPause = (reason: string) => (pause.value = reason);
  let now = standing;
  while (!now.written) {
    now = await run({ type: "write_world", job: now.job }, "job", { asksModel: true, stop, onPause });
    holdWorld({ draft, idea, standing: now });
  }
  const finished = await run({ type: "finish_world", job: now.job, draft }, "finished_world");
  await storeDraft(draft, finished.draft);
  holdWorld({ draft, idea, report: finished.report });
  if (route.value.screen !== "idea")
    toast(`“${finished.report.title}” is written, and is among your drafts.`);
}

async function alone(work: (stop: AbortSignal) => Promise<void>) {
  if (writingWorld.value) return;
  writingWorld.value = true;
  failure.value = "";
  stopper = new AbortController();
  let report: (mine: boolean) => void = () => {};
  const mine = new Promise<boolean>((resolve) => (report = resolve));
  const claim = claimWriting("idea", report);
  try {
    if (!(await mine)) throw new Error("Another tab is writing a world. Stop it there, or wait for it.");
    await work(stopper.signal);
  } catch (error) {
    if (error instanceof CallFailed && error.kind === "stopped") return;
    failure.value = messageOf(error);
    if (route.value.screen !== "idea") toast(`Writing your world has stopped. ${failure.value}`, "warn");
  } finally {
    claim.release();
    pause.value = "";
    writingWorld.value = false;
  }
}
