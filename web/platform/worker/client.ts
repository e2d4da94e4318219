// The page's handle on the worker that holds Python: calls, start-up progress, and a new worker when
// the old one dies or hangs.
import { signal } from "@preact/signals";
import { pauseAfter } from "../connection";
import { siteScoped } from "../site";
import { SNAPSHOTS } from "../storage/snapshots";
import type { Envelope, FromWorker } from "./messages";

/** The worker's path from the site's root, set by the bundler. */
declare const WORKER_PATH: string;

export const workerAddress = () => new URL(WORKER_PATH, document.baseURI);

/**
 * Seconds of silence after which a worker counts as hung. Any download progress starts the count again. `waking` lasts
 * until it has restored the snapshot or decided to do without, neither of which takes long on any device.
 */
const PATIENCE = { waking: 20, starting: 120, ready: 30 };

/** Downloads are most of a first visit's wait. The rest of the bar is Python starting. */
const DOWNLOAD_SHARE = 0.85;

export type EngineStatus =
  | { phase: "starting"; progress: number }
  | { phase: "ready"; restored: boolean }
  | { phase: "failed"; message: string };

/** The worker died, hung or never started. Whatever it held in memory is gone. */
export class EngineLost extends Error {
  override name = "EngineLost";
}

/** One call failed inside Python, and the worker carries on. */
class EngineFault extends Error {
  override name = "EngineFault";
  constructor(
    message: string,
    /** Python's traceback. */
    readonly detail: string,
  ) {
    super(message);
  }
}

interface Waiter<T> {
  resolve(value: T): void;
  reject(error: Error): void;
}

export class EngineWorker {
  readonly status = signal<EngineStatus>({ phase: "starting", progress: 0 });
  /** Goes up whenever a new worker replaces the last, which knows nothing of the open journey. */
  readonly generation = signal(0);

  #worker: Worker | undefined;
  #calls: Waiter<Envelope>[] = [];
  #awaitingStart: Waiter<void>[] = [];
  #stage: keyof typeof PATIENCE = "waking";
  #silentSeconds = 0;
  /** Starts in a row that the network has cut short, and the timer of the next. */
  #cuts = 0;
  #nextStart: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.#start();
    // Ticks are counted rather than the clock read, so a device that slept does not seem to have hung.
    setInterval(() => this.#watch(), 1000);
  }

  /** Settles when a call would be answered at once, or rejects with `EngineLost` if starting fails. */
  ready(): Promise<void> {
    const status = this.status.peek();
    if (status.phase === "ready") return Promise.resolve();
    if (status.phase === "failed") return Promise.reject(new EngineLost(status.message));
    return new Promise((resolve, reject) => this.#awaitingStart.push({ resolve, reject }));
  }

  /** Calls `lanternfall.bridge.handle`. Calls are answered in order, and wait for start-up. */
  call(message: string, data: Uint8Array = new Uint8Array()): Promise<Envelope> {
    const status = this.status.peek();
    if (status.phase === "failed") return Promise.reject(new EngineLost(status.message));
    return new Promise((resolve, reject) => {
      this.#calls.push({ resolve, reject });
      this.#worker?.postMessage({ message, data });
    });
  }

  /** Replaces the worker, as after a failed start. Unanswered calls reject with `EngineLost`. */
  restart(reason = "The engine was restarted."): void {
    this.#stop(reason);
    this.#cuts = 0;
    this.status.value = { phase: "starting", progress: 0 };
    this.#start();
    this.generation.value = this.generation.peek() + 1;
  }

  #start(fromSnapshot = true) {
    this.#stage = fromSnapshot ? "waking" : "starting";
    this.#silentSeconds = 0;
    try {
      const name = fromSnapshot ? siteScoped(SNAPSHOTS) : "";
      this.#worker = new Worker(workerAddress(), { type: "module", name });
    } catch (error) {
      this.#lose(error instanceof Error ? error.message : String(error));
      return;
    }
    this.#worker.onmessage = (event: MessageEvent<FromWorker>) => this.#hear(event.data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#lose(event.message || "Its script could not be loaded.", !event.message);
    };
  }

  #stop(reason: string) {
    clearTimeout(this.#nextStart);
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = undefined;
    for (const call of this.#calls.splice(0)) call.reject(new EngineLost(reason));
  }

  /** A worker that had started is replaced. One that could not start is tried again only if the network was `cut`. */
  #lose(cause: string, cut = false) {
    if (this.status.peek().phase === "ready") {
      this.restart(`The engine stopped. ${cause}`);
      return;
    }
    const message = `The engine could not start. ${cause}`;
    this.#stop(message);
    if (cut) {
      const { ms, overdue } = pauseAfter(++this.#cuts);
      this.#nextStart = setTimeout(() => this.#start(), ms);
      if (!overdue) return;
    }
    this.status.value = { phase: "failed", message };
    for (const waiter of this.#awaitingStart.splice(0)) waiter.reject(new EngineLost(message));
  }

  #hear(news: FromWorker) {
    this.#silentSeconds = 0;
    switch (news.kind) {
      case "progress":
        return this.#advance(news.progress);
      case "no-snapshot":
        this.#stage = "starting";
        return;
      case "ready":
        return this.#becomeReady(news.restored);
      case "answer":
        return this.#calls.shift()?.resolve({ message: news.message, data: news.data });
      case "fault":
        return this.#calls.shift()?.reject(new EngineFault(news.message, news.detail));
      case "died":
        return this.#lose(news.message, news.cut);
    }
  }

  #advance(downloaded: number) {
    const status = this.status.peek();
    const progress = Math.floor(downloaded * DOWNLOAD_SHARE * 50) / 50;
    if (status.phase === "starting" && progress > status.progress)
      this.status.value = { ...status, progress };
  }

  #becomeReady(restored: boolean) {
    if (performance.getEntriesByName("engine-ready").length === 0)
      performance.mark("engine-ready", { detail: { restored } });
    this.#stage = "ready";
    this.status.value = { phase: "ready", restored };
    for (const waiter of this.#awaitingStart.splice(0)) waiter.resolve();
  }

  #watch() {
    if (!this.#worker || (this.#stage === "ready" && this.#calls.length === 0)) this.#silentSeconds = 0;
    else if (++this.#silentSeconds > PATIENCE[this.#stage]) this.#giveUp();
  }

  #giveUp() {
    if (this.#stage !== "waking") return this.#lose("It was not answering.");
    this.#stop("The engine was restarted.");
    this.#start(false);
  }
}
