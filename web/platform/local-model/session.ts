/** One model in memory, in a worker of its own. */
import type { FromModel, Runtime, ToModel } from "./messages";

declare const MODEL_WORKER_PATH: string;

type News = Extract<FromModel, { kind: "progress" | "event" }>;

export class Session {
  ended = false;
  readonly #worker = new Worker(MODEL_WORKER_PATH, { type: "module" });
  readonly #listeners = new Map<number, (news: FromModel) => void>();
  #lastId = 0;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<FromModel>) => {
      if (data.kind === "failed" && data.fatal) this.end(data.message);
      else this.#listeners.get(data.id)?.(data);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(event.message || "The worker could not start.");
    };
  }

  load(runtime: Runtime, file: Blob, context: number, hear: (news: News) => void): Promise<void> {
    return this.#order({ kind: "load", id: ++this.#lastId, runtime, file, context }, hear);
  }

  chat(body: string, stop: AbortSignal, hear: (news: News) => void): Promise<void> {
    const id = ++this.#lastId;
    stop.addEventListener("abort", () => this.#worker.postMessage({ kind: "stop", id } satisfies ToModel));
    return this.#order({ kind: "chat", id, body }, hear);
  }

  /** Gives the memory back, and fails whatever was under way. */
  end(message = "The model was unloaded.") {
    this.ended = true;
    this.#worker.terminate();
    for (const [id, hear] of this.#listeners) hear({ id, kind: "failed", message, fatal: true });
  }

  #order(order: ToModel, hear: (news: News) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#listeners.set(order.id, (news) => {
        if (news.kind === "progress" || news.kind === "event") return hear(news);
        this.#listeners.delete(order.id);
        if (news.kind === "done") resolve();
        else reject(new Error(news.message));
      });
      if (this.ended) this.end();
      else this.#worker.postMessage(order);
    });
  }
}
