/** A connection to an MQTT broker over WebSocket, which comes back by itself. It promises no delivery. */
import { signal } from "@preact/signals";
import { Buffer } from "buffer/";
import clientModule from "mqtt/lib/client";
import { browserStreamBuilder } from "mqtt/lib/connect/ws";
import { randomId } from "../random";

/** As under Node, the default export of a CommonJS module is the whole of it. TypeScript thinks otherwise. */
const MqttClient = (clientModule as unknown as { default: typeof clientModule }).default;

const SLICE_BYTES = 64 * 1024;

/** MQTT.js joins all the packets in hand into one message, and brokers drop a client whose message is large. */
class SlicingSocket extends WebSocket {
  override send(bytes: Uint8Array<ArrayBuffer>) {
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) super.send(bytes.subarray(at, at + SLICE_BYTES));
  }
}

export class Relay {
  /** `down`: it has been tried, and is still being. */
  readonly state = signal<"connecting" | "up" | "down">("connecting");
  readonly #client: InstanceType<typeof MqttClient>;

  /** `address` has passed `relayProblem`. `onUp` is called each time that the topics have been subscribed to. */
  constructor(
    address: string,
    topics: string[],
    hear: (topic: string, frame: Uint8Array) => void,
    onUp: () => void,
  ) {
    const url = new URL(address);
    const options = {
      protocol: url.protocol === "wss:" ? ("wss" as const) : ("ws" as const),
      hostname: url.hostname,
      createWebsocket: () =>
        new SlicingSocket(`${url.protocol}//${url.host}${url.pathname}${url.search}`, "mqtt"),
      ...(url.username && {
        username: decodeURIComponent(url.username),
        password: decodeURIComponent(url.password),
      }),
      clientId: `lf${randomId()}`,
      connectTimeout: 8000,
      reconnectOnConnackError: true,
      resubscribe: false,
      queueQoSZero: false,
      writeCache: false,
      timerVariant: "native" as const,
      browserBufferTimeout: 50,
    };
    this.#client = new MqttClient((client) => browserStreamBuilder(client, options), options);
    this.#client.on("connect", () =>
      this.#client.subscribe(topics, (error) => {
        this.state.value = error ? "down" : "up";
        if (!error) onUp();
      }),
    );
    this.#client.on("close", () => (this.state.value = "down"));
    this.#client.on("error", () => {}); // `close` follows.
    this.#client.on("message", (topic, payload) => hear(topic, new Uint8Array(payload)));
  }

  publish(topic: string, frame: Uint8Array) {
    if (this.#client.connected) this.#client.publish(topic, Buffer.from(frame));
  }

  /** For a connection that has gone quiet without closing, as when a phone changes network. */
  reconnect() {
    if (this.#client.connected) this.#client.stream.destroy();
  }

  close() {
    this.#client.end(!this.#client.connected);
  }
}
