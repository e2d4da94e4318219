/** Stand-ins for the page, the engine and storage, around the real state machine. A test moves them step by step. */
import assert from "node:assert/strict";
import type { Call } from "../../web/platform/engine/messages";
import {
  advance,
  type Event,
  initial,
  isLine,
  type Line,
  type Unfinished,
} from "../../web/player/play/queue";

export type Outcome = Exclude<Unfinished, "telling">;

/** What outlasts a tab. */
export class Stored {
  played: string[] = [];
  ticket = 0;
  unfinished: Unfinished = "nothing";
  outbox: Line[] = [];
}

export class Tab {
  state = initial("journey");
  box: string[] = [];
  errors: unknown[] = [];
  /** Whether the running order has been saved. */
  #saved = false;

  constructor(readonly stored: Stored) {
    this.send({ type: "drawn", unfinished: stored.unfinished, from: "storage" });
  }

  get waiting(): string[] {
    return this.state.waiting.filter(isLine).map(({ call }) => call.text);
  }

  send(event: Event): this {
    const [state, ...effects] = advance(this.state, event);
    this.state = state;
    for (const effect of effects) {
      if (effect.type === "run") this.#saved = false;
      if (effect.type === "write outbox") this.stored.outbox = effect.lines;
      if (effect.type === "give back") this.box.push(...effect.lines.map(({ call }) => call.text));
      if (effect.type === "settle" && effect.error) this.errors.push(effect.error);
    }
    return this;
  }

  /** The clock has stopped, so tickets must rise without it. */
  order(order: { type: Call["type"]; [field: string]: unknown }, early = false): this {
    const entry = { call: { ...order, journey: "journey" } as Call, ticket: this.stored.ticket + 1 };
    return this.send({ type: "submitted", entry, early });
  }

  type(...lines: string[]): this {
    for (const text of lines) this.order({ type: "act", text });
    return this;
  }

  typeEarly(text: string): this {
    return this.order({ type: "act", text }, true);
  }

  takeBack(place: number): this {
    return this.send({ type: "taken back", ticket: this.state.waiting[place]?.ticket ?? -1 });
  }

  recover(): this {
    const lines = this.stored.outbox.filter(({ ticket }) => ticket > this.stored.ticket);
    return this.send({ type: "recovered", lines, reopen: true });
  }

  /** The engine draws and saves the running order, as far as `unfinished`. */
  save(unfinished: Unfinished): this {
    const { running, writer } = this.state;
    const { stored } = this;
    if (!running || writer !== "this tab") return this;
    if (isLine(running) && !this.#saved) {
      const { text } = running.call;
      if (running.passed && !(stored.unfinished === "roll" && text.startsWith("roll"))) return this;
      assert.ok(
        running.deliberate || stored.unfinished === "nothing",
        `“${text}” ran into an unfinished turn.`,
      );
      stored.played.push(text);
      stored.ticket = Math.max(stored.ticket, running.ticket);
    }
    this.#saved = true;
    if (running.call.type !== "open" || stored.unfinished === "telling") stored.unfinished = unfinished;
    return this.send({ type: "drawn", unfinished: stored.unfinished, from: "engine" });
  }

  end(outcome: Outcome): this {
    if (this.state.writer !== "this tab") return this.fail("refused");
    return this.save(outcome).send({ type: "finished", saved: this.stored.ticket });
  }

  fail(how: "refused" | "lost"): this {
    return this.send({
      type: "finished",
      saved: this.stored.ticket,
      error: new Error(how),
      lost: how === "lost",
    });
  }

  /** Lets everything that can run end well. */
  drain(): this {
    this.recover();
    while (this.state.running) this.end("nothing");
    return this;
  }
}
