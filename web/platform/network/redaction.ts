/** Some servers quote the key in an error. It must not reach the engine, which saves such messages. */

/** Shorter keys are placeholders such as "none", and blanking those would spoil the story. */
const SHORTEST_SECRET = 8;
const ASTERISK = 0x2a;

/** Blanks a secret out of a stream of bytes, wherever the chunks happen to split it. */
export class Redaction {
  readonly #secret: Uint8Array;
  #held = new Uint8Array();

  constructor(secret: string) {
    this.#secret = new TextEncoder().encode(secret.length < SHORTEST_SECRET ? "" : secret);
  }

  /** The bytes that are safe to pass on. An ending that may be the start of the secret is held back. */
  push(chunk: Uint8Array): Uint8Array {
    const secret = this.#secret;
    if (!secret.length) return chunk;
    const bytes = new Uint8Array(this.#held.length + chunk.length);
    bytes.set(this.#held);
    bytes.set(chunk, this.#held.length);
    let safe = 0;
    for (; safe < bytes.length; safe++) {
      if (bytes[safe] !== secret[0]) continue;
      const window = bytes.subarray(safe, safe + secret.length);
      if (!window.every((byte, index) => byte === secret[index])) continue;
      if (window.length < secret.length) break;
      window.fill(ASTERISK);
    }
    this.#held = bytes.slice(safe);
    return bytes.slice(0, safe);
  }

  /** What was held back, once the stream has ended. */
  flush(): Uint8Array {
    const held = this.#held;
    this.#held = new Uint8Array();
    return held;
  }
}
