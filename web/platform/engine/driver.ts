/** Meets the needs of one engine task: storage, the network and waiting. */

import type { StorageFailed } from "../../generated/protocol";
import { loadAsset, loadRevision, pinRevision } from "../assets";
import { visiting } from "../kiosk";
import { type Met, Reply } from "../network/reply";
import { storeContent } from "../storage/content";
import { isFull } from "../storage/database";
import { loadRecords, SaveConflict, saveJourney } from "../storage/journeys";
import type { Need } from "./messages";

export interface DriverOptions {
  /** Aborting it answers the task's current or next wait with `stopped`. */
  stop?: AbortSignal;
  /** Asked before each save of a journey: the tab may have lost the right to write it meanwhile. */
  maySave?: () => boolean;
  /** Stored with each save of a journey. See `JourneyEntry`. */
  ticket?: number;
  /** Called after each attempt to save a journey, with the failure if it failed. */
  onSave?: (failure: StorageFailed | undefined) => void;
  /** Called with the reason when the task pauses, and with "" when it goes on. */
  onPause?: (reason: string) => void;
}

const OK: Met = { type: "ok" };

export class TaskDriver {
  /** Whether the task has sent a request. */
  fetched = false;
  readonly #origins: string[];
  readonly #options: DriverOptions;
  readonly #stop: AbortSignal;
  /** Revisions that this task stored since its last save: an imported journey may stand in several. */
  readonly #revisions: string[] = [];
  #reply: Reply | undefined;

  /** `origins` are the only ones that the task may send requests to. */
  constructor(origins: string[], options: DriverOptions) {
    this.#origins = origins;
    this.#options = options;
    this.#stop = options.stop ?? new AbortController().signal;
  }

  async meet(need: Need): Promise<Met> {
    const answer = await this.#attempt(need).catch(failed);
    if (need.type === "save") this.#options.onSave?.(answer.type === "failed" ? answer : undefined);
    return answer;
  }

  end() {
    this.#reply?.close();
    this.#reply = undefined;
  }

  async #attempt(need: Need): Promise<Met> {
    switch (need.type) {
      case "load":
        return loaded(await loadRecords(need.journey, need.keys));
      case "save":
        if (this.#options.maySave?.() === false) throw new SaveConflict();
        await saveJourney(need, this.#revisions, this.#options.ticket);
        this.#revisions.length = 0;
        return OK;
      case "load_content":
        return loaded(await Promise.all(need.ids.map(need.kind === "asset" ? loadAsset : loadRevision)));
      case "save_content":
        await storeContent(need.revisions, need.assets);
        this.#revisions.push(...Object.keys(need.revisions));
        return OK;
      case "pin":
        if (!visiting()) await pinRevision(need.revision, need.assets);
        return OK;
      case "fetch":
        this.fetched = true;
        this.end();
        this.#reply = new Reply(need, this.#stop);
        return this.#reply.open(this.#origins);
      case "read":
        return this.#reply?.read() ?? { type: "ended" };
      case "close":
        this.end();
        return OK;
      case "sleep":
        this.#options.onPause?.(need.reason);
        await sleep(need.milliseconds, this.#stop);
        this.#options.onPause?.("");
        return this.#stop.aborted ? { type: "stopped" } : OK;
    }
  }
}

function loaded(values: (string | undefined)[]): Met {
  return { type: "loaded", values: values.map((value) => value ?? null) };
}

function failed(error: unknown): StorageFailed {
  const cause = error instanceof SaveConflict ? "conflict" : isFull(error) ? "full" : "other";
  return { type: "failed", cause, detail: error instanceof Error ? error.message : String(error) };
}

function sleep(milliseconds: number, stop: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, stop.aborted ? 0 : milliseconds);
    stop.addEventListener("abort", resolve, { once: true });
  });
}
