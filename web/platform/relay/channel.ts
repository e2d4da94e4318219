/**
 * Messages between the host and each guest, over a relay that may drop, repeat, alter or invent frames.
 *
 *     guest                               host
 *     hello(challenge)               ->
 *                                    <-   welcome(stream, challenge)
 *     part, last (stream, 0, 1, …)   <->  the same, counted apart
 *                                    <-   gone(stream), for one that the host does not have
 *
 * Every frame is sealed, and a guest's begin with their public key. Each side adds something fresh to a stream's
 * start, so no frame of an old one counts. Within a stream only the next frame counts, and a gap ends it. Nothing is
 * sent again here: the guest starts another stream, and both sides then say whatever still holds.
 */
import { bytesToHex, concatBytes, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import { idOf, KEY_BYTES, publicKey, type Seal, sealFor } from "./sealing";

export const LIMITS = {
  /** Bytes. A guest's message must fit in one frame. */
  frame: 64 * 1024,
  /** Bytes, of one message from the host: the largest picture or sound, as a data URL. */
  message: 16 * 1024 * 1024,
  /** Those whose keys the host keeps. The one who has been silent longest makes room. */
  peers: 64,
  /** How many may come at once, and then how many in each second. */
  messages: [60, 15],
  greetings: [10, 2],
  strangers: [40, 10],
} as const;

const [HELLO, WELCOME, PART, LAST, GONE] = [1, 2, 3, 4, 5];
const ID_BYTES = 16;
const HEAD_BYTES = 1 + ID_BYTES + 4;
const BODY_BYTES = LIMITS.frame - 256;
const NOTHING = new Uint8Array();

export const topics = (room: string) => ({
  host: `lanternfall/${room}/host`,
  /** A frame here says that the host is back. Anybody can send one, and it only hastens a ping. */
  all: `lanternfall/${room}/all`,
  guest: (id: string) => `lanternfall/${room}/guest/${id}`,
});

interface Frame {
  kind: number;
  stream: string;
  count: number;
  body: Uint8Array;
}

function pack(kind: number, stream: string, count = 0, body: Uint8Array = NOTHING): Uint8Array {
  const bytes = concatBytes(Uint8Array.of(kind), hexToBytes(stream), new Uint8Array(4), body);
  new DataView(bytes.buffer).setUint32(1 + ID_BYTES, count);
  return bytes;
}

function unpack(bytes: Uint8Array | undefined): Frame | undefined {
  if (!bytes || bytes.length < HEAD_BYTES) return undefined;
  const head = new DataView(bytes.buffer, bytes.byteOffset);
  return {
    kind: head.getUint8(0),
    stream: bytesToHex(bytes.subarray(1, 1 + ID_BYTES)),
    count: head.getUint32(1 + ID_BYTES),
    body: bytes.subarray(HEAD_BYTES),
  };
}

const freshId = () => bytesToHex(randomBytes(ID_BYTES));
const encode = (message: unknown) => new TextEncoder().encode(JSON.stringify(message));

function decode(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

/** Gives a function that says whether one more is allowed just now. */
function allowance([burst, perSecond]: readonly [number, number], now: () => number): () => boolean {
  let [left, at] = [burst, now()];
  return () => {
    [left, at] = [Math.min(burst, left + ((now() - at) * perSecond) / 1000), now()];
    if (left < 1) return false;
    left--;
    return true;
  };
}

interface Stream {
  id: string;
  sent: number;
  received: number;
}

interface Peer {
  seal: Seal;
  stream?: Stream | undefined;
  /** It takes the stream's place only once it is used, so a hello that is replayed ends nothing. */
  offered?: { id: string; challenge: string } | undefined;
  mayMessage: () => boolean;
  mayGreet: () => boolean;
}

export interface HostEvents {
  publish(topic: string, frame: Uint8Array): void;
  /** A guest is about to change streams. Whatever is sent now goes by the old one. */
  restarting(guest: string): void;
  /** `message` is JSON of any shape. */
  hear(guest: string, message: unknown): void;
}

export class HostChannel {
  readonly key: Uint8Array;
  readonly topics: ReturnType<typeof topics>;
  readonly #secret: string;
  readonly #events: HostEvents;
  readonly #now: () => number;
  /** The last heard from come last. */
  readonly #peers = new Map<string, Peer>();
  readonly #mayMeet: () => boolean;

  constructor(secret: string, events: HostEvents, now = () => performance.now()) {
    this.key = publicKey(secret);
    this.topics = topics(idOf(this.key));
    this.#secret = secret;
    this.#events = events;
    this.#now = now;
    this.#mayMeet = allowance(LIMITS.strangers, now);
  }

  receive(bytes: Uint8Array) {
    if (bytes.length > LIMITS.frame) return;
    const key = bytes.slice(0, KEY_BYTES);
    const guest = idOf(key);
    const peer = this.#peers.get(guest) ?? this.#meet(key);
    const frame = unpack(peer?.seal.open(bytes.subarray(KEY_BYTES)));
    if (!peer || !frame) return;
    this.#peers.delete(guest);
    this.#peers.set(guest, peer);
    for (const other of [...this.#peers.keys()].slice(0, -LIMITS.peers)) this.#peers.delete(other);
    if (frame.kind === HELLO && peer.mayGreet()) {
      if (peer.offered?.challenge !== frame.stream) peer.offered = { id: freshId(), challenge: frame.stream };
      this.#publish(guest, peer, pack(WELCOME, peer.offered.id, 0, hexToBytes(frame.stream)));
    } else if (frame.kind === LAST) this.#take(guest, peer, frame);
  }

  send(guest: string, message: unknown) {
    const peer = this.#peers.get(guest);
    const bytes = encode(message);
    for (let at = 0; peer?.stream && at < bytes.length; at += BODY_BYTES) {
      const kind = at + BODY_BYTES < bytes.length ? PART : LAST;
      this.#publish(
        guest,
        peer,
        pack(kind, peer.stream.id, peer.stream.sent++, bytes.subarray(at, at + BODY_BYTES)),
      );
    }
  }

  #meet(key: Uint8Array): Peer | undefined {
    try {
      if (!this.#mayMeet()) return undefined;
      return {
        seal: sealFor("host", this.#secret, this.key, key),
        mayMessage: allowance(LIMITS.messages, this.#now),
        mayGreet: allowance(LIMITS.greetings, this.#now),
      };
    } catch {
      return undefined;
    }
  }

  #take(guest: string, peer: Peer, frame: Frame) {
    if (frame.stream === peer.offered?.id) {
      this.#events.restarting(guest);
      [peer.stream, peer.offered] = [{ id: frame.stream, sent: 0, received: 0 }, undefined];
    }
    const stream = peer.stream?.id === frame.stream ? peer.stream : undefined;
    if (stream && frame.count < stream.received) return;
    if (stream && frame.count === stream.received && peer.mayMessage()) {
      stream.received++;
      this.#events.hear(guest, decode(frame.body));
      return;
    }
    if (stream) peer.stream = undefined;
    if (peer.mayGreet()) this.#publish(guest, peer, pack(GONE, frame.stream));
  }

  #publish(guest: string, peer: Peer, plain: Uint8Array) {
    this.#events.publish(this.topics.guest(guest), peer.seal.close(plain));
  }
}

export interface GuestEvents {
  publish(topic: string, frame: Uint8Array): void;
  /** A stream has begun, and the host has forgotten what it sent by the last. Something must be sent. */
  opened(): void;
  lost(): void;
  hear(message: unknown): void;
}

export class GuestChannel {
  readonly id: string;
  readonly topics: ReturnType<typeof topics>;
  readonly #key: Uint8Array;
  readonly #seal: Seal;
  readonly #events: GuestEvents;
  #challenge = freshId();
  #stream: Stream | undefined;
  #parts: Uint8Array[] = [];

  constructor(secret: string, hostKey: Uint8Array, events: GuestEvents) {
    this.#key = publicKey(secret);
    this.id = idOf(this.#key);
    this.topics = topics(idOf(hostKey));
    this.#seal = sealFor("guest", secret, hostKey, this.#key);
    this.#events = events;
  }

  get open(): boolean {
    return this.#stream !== undefined;
  }

  /** Gives up any stream, and asks for another. Call it again until there is one. */
  greet() {
    if (this.#stream) {
      [this.#stream, this.#parts, this.#challenge] = [undefined, [], freshId()];
      this.#events.lost();
    }
    this.#publish(pack(HELLO, this.#challenge));
  }

  static fits(message: unknown): boolean {
    return encode(message).length <= BODY_BYTES;
  }

  send(message: unknown) {
    if (this.#stream) this.#publish(pack(LAST, this.#stream.id, this.#stream.sent++, encode(message)));
  }

  /** Says whether the frame was news from the host. */
  receive(bytes: Uint8Array): boolean {
    const frame = bytes.length <= LIMITS.frame ? unpack(this.#seal.open(bytes)) : undefined;
    const stream = this.#stream;
    if (frame?.kind === WELCOME && !stream && bytesToHex(frame.body) === this.#challenge) {
      this.#stream = { id: frame.stream, sent: 0, received: 0 };
      this.#events.opened();
      return true;
    }
    if (!frame || frame.kind === WELCOME || frame.stream !== stream?.id) return false;
    if (frame.kind !== GONE && frame.count < stream.received) return false;
    if (
      frame.kind === GONE ||
      frame.count > stream.received ||
      this.#parts.length * BODY_BYTES > LIMITS.message
    ) {
      this.greet();
      return false;
    }
    stream.received++;
    this.#parts.push(frame.body);
    if (frame.kind === LAST) this.#events.hear(decode(concatBytes(...this.#parts.splice(0))));
    return true;
  }

  #publish(plain: Uint8Array) {
    this.#events.publish(this.topics.host, concatBytes(this.#key, this.#seal.close(plain)));
  }
}
