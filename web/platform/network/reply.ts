/** The only place where the page talks to a model's server. */
import type { Fetch } from "../../generated/protocol";
import type { Answer } from "../engine/messages";
import { IN_BROWSER } from "../local-model/choice";
import { originOf } from "./address";
import { keyFor } from "./keys";
import { fetchNearOrFar } from "./localNetwork";
import { Redaction } from "./redaction";

export type Met = Answer & { data?: Uint8Array };

/** One request and its reply, read a chunk at a time as the engine asks. */
export class Reply {
  readonly #connection = new AbortController();
  readonly #need: Fetch;
  readonly #stop: AbortSignal;
  #reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  #redaction = new Redaction("", false);

  constructor(need: Fetch, stop: AbortSignal) {
    this.#need = need;
    this.#stop = stop;
  }

  /** Whatever URL the engine names, nothing is sent anywhere but an origin that the player chose. */
  async open(chosenOrigins: string[]): Promise<Met> {
    const { url, method, headers, body, key, opaque } = this.#need;
    if (url.startsWith(IN_BROWSER)) return this.#watched(() => this.#openInBrowser());
    const origin = originOf(url);
    if (!origin || !chosenOrigins.includes(origin)) {
      return { type: "unreachable", detail: "That is not the address in the storyteller's settings." };
    }
    const { secret } = keyFor(origin);
    return this.#watched(async () => {
      const response = await fetchNearOrFar(url, {
        method,
        body,
        headers: key && secret && !opaque ? { ...headers, [key.name]: key.prefix + secret } : headers,
        mode: opaque ? "no-cors" : "cors",
        // A redirect could carry the key elsewhere. `no-cors` must follow them, but has no key.
        redirect: opaque ? "follow" : "error",
        credentials: "omit",
        referrerPolicy: "no-referrer",
        signal: this.#connection.signal,
      });
      this.#reader = response.body?.getReader();
      this.#redaction = new Redaction(secret, !response.ok);
      const readable = [...response.headers].filter(([, value]) => !secret || !value.includes(secret));
      return { type: "opened", status: response.status, headers: Object.fromEntries(readable) };
    });
  }

  read(): Promise<Met> {
    return this.#watched(async () => {
      const chunk = (await this.#reader?.read())?.value;
      const data = chunk ? this.#redaction.push(chunk) : this.#redaction.flush();
      return chunk || data.length ? { type: "chunk", data } : { type: "ended" };
    });
  }

  close() {
    this.#connection.abort();
  }

  async #openInBrowser(): Promise<Met> {
    const { answer } = await import("../local-model/answer");
    const response = await answer(this.#need.body ?? "", this.#connection.signal);
    this.#reader = response.body?.getReader();
    return { type: "opened", status: response.status, headers: {} };
  }

  /** Runs a wait on the network, which Stop or a long silence cuts short. */
  async #watched(wait: () => Promise<Met>): Promise<Met> {
    if (this.#stop.aborted) return { type: "stopped" };
    const abort = () => this.close();
    const timer = setTimeout(abort, this.#need.stall_seconds * 1000);
    this.#stop.addEventListener("abort", abort);
    try {
      return await wait();
    } catch (error) {
      if (this.#stop.aborted) return { type: "stopped" };
      if (this.#connection.signal.aborted) return { type: "stalled" };
      return { type: "unreachable", detail: error instanceof Error ? error.message : "" };
    } finally {
      clearTimeout(timer);
      this.#stop.removeEventListener("abort", abort);
    }
  }
}
