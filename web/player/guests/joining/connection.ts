/** A guest's line to the host. It finds its way back by itself, and lets through only what has the right shape. */
import { signal } from "@preact/signals";
import type { ToGuest, ToHost } from "../../../generated/protocol";
import type { Invitation } from "../../../platform/relay/address";
import { GuestChannel } from "../../../platform/relay/channel";
import { Relay } from "../../../platform/relay/relay";
import { isToGuest } from "../../../platform/relay/shapes";

const TICK_MS = 1000;
/** Counted in ticks and not by the clock, since a page that was asleep has not been ignored. */
const TICKS = { ping: 2, stream: 6, socket: 15 };

interface Events {
  opened(): void;
  hear(message: ToGuest): void;
  /** The host has sent something that this page cannot read. */
  garbled(): void;
}

export class Connection {
  /** The host is answering. */
  readonly live = signal(false);
  readonly id: string;
  readonly relay: Relay;
  readonly #channel: GuestChannel;
  readonly #timer = setInterval(() => this.#tick(), TICK_MS);
  #ticks = 0;
  #silent = 0;
  #hastened = -1;

  constructor({ hostKey, relay }: Invitation, secret: string, events: Events) {
    const channel = new GuestChannel(secret, hostKey, {
      publish: (topic, frame) => this.relay.publish(topic, frame),
      opened: () => {
        this.live.value = true;
        events.opened();
      },
      lost: () => (this.live.value = false),
      hear: (message) => (isToGuest(message) ? events.hear(message) : events.garbled()),
    });
    const { all, guest } = channel.topics;
    const hear = (topic: string, frame: Uint8Array) => {
      if (topic !== all) this.#silent = channel.receive(frame) ? 0 : this.#silent;
      else if (this.#hastened !== this.#ticks) {
        this.#hastened = this.#ticks;
        this.#call();
      }
    };
    this.id = channel.id;
    this.#channel = channel;
    this.relay = new Relay(relay, [all, guest(channel.id)], hear, () => channel.greet());
  }

  send(message: ToHost) {
    this.#channel.send(message);
  }

  close() {
    clearInterval(this.#timer);
    this.relay.close();
  }

  #tick() {
    this.#ticks++;
    this.#silent++;
    if (this.#silent % TICKS.socket === 0) this.relay.reconnect();
    if (this.#silent >= TICKS.stream || this.relay.state.peek() === "down") this.#channel.greet();
    else if (this.#ticks % TICKS.ping === 0 || !this.#channel.open) this.#call();
  }

  #call() {
    if (this.#channel.open) this.send({ type: "ping" });
    else this.#channel.greet();
  }
}
