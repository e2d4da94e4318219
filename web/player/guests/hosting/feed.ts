/** What one guest has been sent by one stream, so that only changes follow. */
import type { Screen, ToGuest } from "../../../generated/protocol";

const HASHES = /\b[0-9a-f]{64}\b/g;

export class Feed {
  /** The assets that they may ask for, each once: those that they have been told of. */
  readonly #assets = new Map<string, "named" | "sent">();
  readonly #deliver: (message: ToGuest) => void;
  readonly #latest = new Map<string, string>();
  #screen: Screen | undefined;
  #draft = "";

  constructor(deliver: (message: ToGuest) => void) {
    this.#deliver = deliver;
  }

  send(message: ToGuest) {
    const named = message.type === "screen" || message.type === "standing" || message.type === "reply";
    if (named && !(message.type === "reply" && message.result?.type === "asset"))
      for (const hash of JSON.stringify(message).match(HASHES) ?? [])
        if (!this.#assets.has(hash)) this.#assets.set(hash, "named");
    this.#deliver(message);
  }

  /** Sends a message unless it is the same as the last of its type. */
  state(message: ToGuest) {
    const text = JSON.stringify(message);
    if (this.#latest.get(message.type) === text) return;
    this.#latest.set(message.type, text);
    this.send(message);
  }

  /** The engine's screens share whatever has not changed. */
  screen(screen: Screen) {
    const before = this.#screen;
    if (screen === before) return;
    this.#screen = screen;
    const { view, passages, ...parts } = screen;
    this.send({
      type: "screen",
      parts: changed(before, parts),
      view: changed(before?.view, view),
      passages: passages.map((passage) =>
        before?.passages.includes(passage) ? passage.turn : { ...passage },
      ),
    });
  }

  draft(html: string) {
    if (html === this.#draft) return;
    let keep = 0;
    while (keep < html.length && html[keep] === this.#draft[keep]) keep++;
    this.#draft = html;
    this.send({ type: "draft", keep, add: html.slice(keep) });
  }

  claimAsset(hash: string): boolean {
    return this.#assets.get(hash) === "named" && Boolean(this.#assets.set(hash, "sent"));
  }
}

function changed(before: object | undefined, after: object): Record<string, unknown> {
  const old = new Map(Object.entries(before ?? {}));
  return Object.fromEntries(Object.entries(after).filter(([name, part]) => old.get(name) !== part));
}
