/** One journey while this tab has it open. It carries out what queue.ts decides, and holds what is drawn. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Screen, Shared, StorageFailed, Working } from "../../generated/protocol";
import { engine, run } from "../../platform/engine/engine";
import type { Result, Update } from "../../platform/engine/messages";
import { listen } from "../../platform/storage/broadcast";
import { isPassing, journeyEntry, loadScreen, saveAnew } from "../../platform/storage/journeys";
import type { Slot } from "../../platform/storage/slots";
import { SpareJourney } from "../../platform/storage/spares";
import { rewriteUnsent, unsent } from "../../platform/storage/unsent";
import { type Claim, claimWriting } from "../../platform/storage/writer";
import { EngineLost } from "../../platform/worker/client";
import { messageOf, toast } from "../../ui/overlays/toast";
import { readOutbox, writeOutbox } from "./outbox";
import {
  advance,
  type Effect,
  type Entry,
  type Event,
  initial,
  isLine,
  type Line,
  type Unfinished,
  underWay,
} from "./queue";
import { AFTERWARDS, AN_INSTANT, type Order, type Session } from "./session";
import { sharedScreen } from "./sharing";

const NO_LINES: readonly Line[] = [];

const CLEARED = { cause: "cleared" } as const;

const report = (error?: unknown) => error && toast(messageOf(error), "bad");

export class Playthrough implements Session {
  readonly id: string;
  readonly screen = signal<Screen | undefined>(undefined);
  /** What guests may be sent, once the engine has drawn a journey that has any. */
  readonly shared = signal<Shared | undefined>(undefined);
  /** HTML of the passage that is being written. */
  readonly draft = signal("");
  /** The step that waits for a model. While there is one, the turn can be stopped. */
  readonly step = signal<Working["step"] | undefined>(undefined);
  /** Why the engine is pausing, as before a retry. */
  readonly pause = signal("");
  /** Set from a failed save until a good one. Meanwhile the newest turns are only in the worker. */
  readonly saveFailure = computed(() => (this.spare.lost.value ? CLEARED : this.#refusal.value));
  readonly spare: SpareJourney;
  /** The worker was replaced, and the journey went back to its last save. */
  readonly restarted = signal(false);
  /** What is in the text box. A line that could not be played comes back here. */
  readonly typed = signal("");

  /** Counts the orders that the engine has answered with a screen. */
  readonly changes = signal(0);

  readonly #queue = signal(initial(""));
  readonly #underWay = computed(() => underWay(this.#queue.value));
  /** The queue has been at work for more than an instant. */
  readonly #slow = signal(false);
  readonly #refusal = signal<StorageFailed | undefined>(undefined);
  readonly #keptText: Slot<string>;
  readonly #claim: Claim;
  readonly #cleanups: (() => void)[];
  #stop: AbortController | undefined;
  /** Settles once the engine's copy of the journey is the stored one. Unset when it may not be. */
  #synced: Promise<unknown> | undefined;
  /** Of the latest line that the engine was given. */
  #ticket = 0;
  /** What was in the text box when the latest order ended. */
  #typedEarly = "";
  /** Draws the engine's latest screen, if that is being held back. See `#hold`. */
  #held: (() => void) | undefined;

  readonly writer = computed(() => this.#queue.value.writer);
  /** Nothing is running, or will run without the player. */
  readonly idle = computed(() => this.#underWay.value.length === 0 && this.#queue.value.outbox !== "reading");
  /** What the waiting lines wait for, if that needs the player. */
  readonly pausedAt = computed(() =>
    this.idle.value && this.#queue.value.waiting.length > 0 ? this.#queue.value.unfinished : undefined,
  );
  /** A turn or another change is on its way. Merely opening the journey is not one. */
  readonly changing = computed(
    () => this.step.value !== undefined || this.#underWay.value.some(({ call }) => call.type !== "open"),
  );
  /** Buttons should wait. While the last turn is only being recorded, one more action may be queued. */
  readonly busy = computed(
    () =>
      this.writer.value === "another tab" ||
      (this.changing.value &&
        !(AFTERWARDS.includes(this.step.value) && this.#queue.value.waiting.length === 0)),
  );
  /** Buttons are `busy`, but have been for only an instant, and should not look it yet. */
  readonly steady = computed(() => this.changing.value && !this.#slow.value);
  /** Lines that were submitted and are not on the screen yet. `started`: too late to take it back. */
  readonly waitingLines = computed((): readonly (Line & { started?: boolean })[] => {
    const { running, waiting } = this.#queue.value;
    const started = running && !running.drawn && isLine(running) ? [{ ...running, started: true }] : [];
    const lines = [...started, ...waiting.filter(isLine)];
    const shown = this.#slow.value
      ? lines
      : lines.filter((line) => !this.#underWay.value.some(({ ticket }) => ticket === line.ticket));
    return shown.length > 0 ? shown : NO_LINES;
  });

  constructor(id: string) {
    this.id = id;
    this.#queue.value = initial(id);
    this.spare = new SpareJourney(id);
    this.#keptText = unsent(id, "typed");
    this.typed.value = this.#keptText.read() ?? "";
    this.#claim = claimWriting(id, (mine) => this.#send({ type: "lock", mine }));
    this.#cleanups = [
      listen(
        (news) =>
          news.type === "journey" && news.id === id && this.writer.value !== "this tab" && this.#follow(),
      ),
      effect(() => this.#keptText.write(this.typed.value || undefined)),
      effect(() => {
        if (this.idle.value) this.#slow.value = false;
        const timer = this.idle.value ? undefined : setTimeout(() => this.#becomeSlow(), AN_INSTANT);
        return () => clearTimeout(timer);
      }),
    ];
    void this.#showStored();
  }

  /** Call when the story is shown: finishes a turn that a reload cut off, and plays lines that it left waiting. */
  resume() {
    if (this.#queue.peek().shown) return;
    // The worker is only watched from here on, because asking for it starts it.
    queueMicrotask(() => this.#watchWorker());
    this.#send({ type: "shown" });
  }

  /** Queues a change to the journey. It rejects if the engine refuses it or this tab may not write. */
  order(order: Order): Promise<void> {
    const early = order.type === "act" && this.#typedEarly !== "" && order.text.startsWith(this.#typedEarly);
    this.#typedEarly = "";
    // A ticket is the time, so that it is above those of other tabs, unless the clock was put back.
    const ticket = Math.max(Date.now(), (journeyEntry(this.id)?.ticket ?? 0) + 1);
    return new Promise((resolve, reject) => {
      const settle = (error?: unknown) => (error ? reject(error) : resolve());
      this.#send({
        type: "submitted",
        entry: { call: { ...order, journey: this.id }, ticket, settle },
        early,
      });
    });
  }

  /** Runs a call that changes nothing, which a read-only tab may do too. */
  async ask<Type extends Result["type"]>(order: Order, expected: Type) {
    await this.#sync();
    return run({ ...order, journey: this.id }, expected);
  }

  /** Moves a waiting line to the text box. */
  takeBack({ ticket }: Line) {
    this.#send({ type: "taken back", ticket });
  }

  stop() {
    this.#stop?.abort();
  }

  takeOver() {
    this.#claim.takeOver();
  }

  /** Stores the journey again after storage has lost it, with the turns played since. */
  async saveAnew() {
    await saveAnew(this.id);
    rewriteUnsent(this.id);
    await this.order({ type: "save" });
  }

  /** For a journey that is about to be deleted: stops its turn and drops what was not saved. */
  abandon() {
    this.stop();
    this.spare.drop();
    this.#refusal.value = undefined;
  }

  close() {
    this.spare.drop();
    this.#claim.release();
    for (const cleanup of this.#cleanups) cleanup();
  }

  #send(event: Event) {
    batch(() => {
      this.#release();
      const [state, ...effects] = advance(this.#queue.peek(), event);
      this.#queue.value = state;
      for (const each of effects) this.#perform(each);
    });
  }

  #perform(wanted: Effect): unknown {
    switch (wanted.type) {
      case "run":
        return this.#run(wanted.entry);
      case "stop":
        return this.stop();
      case "read outbox":
        return this.#recover();
      case "write outbox":
        this.#keptText.write(this.typed.peek() || undefined); // A line moves between the two in one write.
        return writeOutbox(this.id, wanted.lines);
      case "follow":
        this.spare.drop(); // It would fall behind the other tab's saves.
        return this.#follow();
      case "give back": {
        const texts = wanted.lines.flatMap(({ call }) => (call.commands ? [] : [call.text]));
        this.typed.value = [...texts, this.typed.peek()].filter(Boolean).join("\n");
        return;
      }
      case "settle":
        for (const { settle = report } of wanted.entries) settle(wanted.error);
    }
  }

  #copy() {
    const entry = journeyEntry(this.id);
    if (entry && !isPassing(this.id) && this.#queue.peek().outbox !== "unread")
      this.spare.catchUp(entry).catch((error) => console.warn("The journey could not be copied.", error));
  }

  async #recover() {
    this.#copy();
    const lines = await readOutbox(this.id);
    this.typed.value = this.#keptText.read() ?? "";
    // A journey that is being begun, or could not be saved, has nothing better in storage.
    const begun = this.#queue.value.running?.call.type !== "begin" && journeyEntry(this.id) !== undefined;
    this.#send({ type: "recovered", lines, reopen: begun && !this.#refusal.value });
  }

  #watchWorker() {
    const first = engine().generation.value;
    const stopWatching = effect(() => {
      if (engine().generation.value === first) return;
      untracked(() => {
        this.stop();
        this.restarted.value = this.#synced !== undefined;
        this.#follow();
      });
    });
    this.#cleanups.push(stopWatching);
  }

  /** Gives up whatever is only in this tab, and shows the journey as stored. */
  #follow() {
    this.#release();
    this.#synced = undefined;
    this.#refusal.value = undefined;
    void this.#showStored();
  }

  async #showStored() {
    const before = this.screen.value;
    const stored = await loadScreen(this.id).catch(() => undefined);
    if (stored && this.screen.value === before) this.#show(stored, "storage");
  }

  #show(screen: Screen, from: "engine" | "storage") {
    batch(() => {
      this.screen.value = sharedScreen(this.screen.value, screen);
      this.#send({ type: "drawn", unfinished: unfinishedOn(screen), from });
    });
  }

  #sync(): Promise<unknown> {
    this.#synced ??= run({ type: "open", journey: this.id, resume: false }, "done").catch((error) => {
      this.#synced = undefined;
      throw error;
    });
    return this.#synced;
  }

  async #run(entry: Entry) {
    this.#stop = new AbortController();
    const error = await this.#carryOut(entry, this.#stop.signal).catch((cause) => cause);
    this.#stop = undefined;
    if (entry.call.type !== "open") this.#typedEarly = this.typed.value.trim();
    this.#copy();
    const stored = journeyEntry(this.id);
    batch(() => {
      this.#release();
      this.step.value = undefined;
      this.draft.value = "";
      this.#send({
        type: "finished",
        saved: stored && (stored.ticket ?? 0),
        error,
        lost: error instanceof EngineLost,
      });
    });
  }

  async #carryOut({ call, ticket, passed }: Entry, stop: AbortSignal): Promise<void> {
    const mayWrite = () => this.writer.value === "this tab";
    if (call.type === "open" || call.type === "begin")
      this.#synced = engine()
        .ready()
        .catch(() => {});
    await this.#sync();
    if (call.type === "act") this.#ticket = ticket;
    const changes = this.changes.peek() + (call.type === "open" ? 0 : 1);
    await run(call.type === "act" && passed ? { ...call, only_answer: true } : call, "done", {
      stop,
      maySave: mayWrite,
      ticket: this.#ticket,
      onUpdate: (update) => mayWrite() && this.#draw(update, changes),
      onPause: (reason) => {
        this.pause.value = reason;
      },
      onSave: (failure) => {
        if (failure?.cause === "conflict") this.#send({ type: "conflict" });
        else this.#refusal.value = failure;
      },
    });
    if (!mayWrite() && call.type !== "open") throw new Error("Another tab took over this journey.");
  }

  #draw(update: Update, changes: number) {
    batch(() => {
      this.#release();
      if (update.type === "screen") this.#hold(update.screen, changes);
      else if (update.type === "share") this.shared.value = update.shared;
      else if (update.type === "draft") this.draft.value = update.html;
      else this.step.value = update.step;
    });
  }

  /**
   * A screen is followed by its save, which drawing would hold up, and then by the end of the turn, which is drawn
   * too. So within the first instant it waits for whatever happens next, and the page is painted once for both.
   */
  #hold(screen: Screen, changes: number) {
    this.#held = () => {
      this.changes.value = changes;
      this.#show(screen, "engine");
      this.draft.value = "";
    };
    if (this.#slow.peek()) this.#release();
  }

  #release() {
    const draw = this.#held;
    this.#held = undefined;
    if (draw) batch(draw);
  }

  #becomeSlow() {
    batch(() => {
      this.#release();
      this.#slow.value = true;
    });
  }
}

function unfinishedOn({ pending, passages }: Screen): Unfinished {
  if (pending?.card) return "roll";
  if (pending?.unrecorded && pending.problem) return "held line";
  if (pending) return pending.problem ? "turn" : "telling";
  return passages.at(-1)?.unrecorded ? "record" : "nothing";
}
