/** One journey while this tab has it open: its screen, its queue of orders, and the right to write it. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { FailedAnswer, Screen, WorkingUpdate } from "../../generated/protocol";
import { engine, run } from "../../platform/engine/engine";
import type { Call, Result, Update } from "../../platform/engine/messages";
import { listen } from "../../platform/storage/broadcast";
import { journeyEntry, loadScreen } from "../../platform/storage/journeys";
import { type Claim, claimWriting } from "../../platform/storage/writer";
import { EngineLost } from "../../platform/worker/client";
import { messageOf, toast } from "../../ui/toast";
import { isSaved, keepUnsaved, nextTicket, recoverUnsaved } from "./outbox";
import { sharedScreen } from "./sharing";

type WithoutJourney<C> = C extends { journey: string } ? Omit<C, "journey"> : never;

/** A call about this journey. */
export type Order = WithoutJourney<Call>;

/** The steps that run while the player reads. */
const AFTERWARDS: readonly (WorkingUpdate["step"] | undefined)[] = ["record", "remember"];

/** A line that is answered within this many milliseconds never shows as waiting, which would be a flicker. */
const AN_INSTANT = 120;
const NO_LINES: readonly string[] = [];

interface Queued {
  call: Call;
  /** Whether the screen already shows it. */
  shown: boolean;
  /** Actions have one. See outbox.ts. */
  ticket?: number | undefined;
  settle: (error?: unknown) => void;
}

const report = (error?: unknown) => error && toast(messageOf(error), "bad");

export class Playthrough {
  readonly id: string;
  readonly screen = signal<Screen | undefined>(undefined);
  /** HTML of the passage that is being written. */
  readonly draft = signal("");
  /** The step that waits for a model. While there is one, the turn can be stopped. */
  readonly step = signal<WorkingUpdate["step"] | undefined>(undefined);
  /** Why the engine is pausing, as before a retry. */
  readonly pause = signal("");
  readonly writer = signal<"undecided" | "this tab" | "another tab">("undecided");
  /** Set from a failed save until a good one. Meanwhile the newest turns are only in the worker. */
  readonly saveFailure = signal<FailedAnswer | undefined>(undefined);
  /** The worker was replaced, and the journey went back to its last save. */
  readonly restarted = signal(false);
  /** What is in the text box. A line that could not be played comes back here. */
  readonly typed = signal("");

  /** Counts the orders that have been given to the engine. */
  readonly changes = signal(0);

  readonly #queue = signal<readonly Queued[]>([]);
  /** The queue has been at work for more than an instant. */
  readonly #slow = signal(false);
  #slowTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #claim: Claim;
  readonly #cleanups: (() => void)[];
  #stop: AbortController | undefined;
  /** Settles once the engine's copy of the journey is the stored one. Unset when it may not be. */
  #synced: Promise<unknown> | undefined;
  #played = false;
  /** Of the latest action that the engine was given. */
  #ticket = 0;

  /** Nothing is queued or running. */
  readonly idle = computed(() => this.#queue.value.length === 0);
  /** A turn or another change is on its way. Merely opening the journey is not one. */
  readonly changing = computed(
    () => this.step.value !== undefined || this.#queue.value.some(({ call }) => call.type !== "open"),
  );
  /** Buttons should wait. While the last turn is only being recorded, one more action may be queued. */
  readonly busy = computed(
    () =>
      this.writer.value === "another tab" ||
      (this.changing.value && !(AFTERWARDS.includes(this.step.value) && this.#queue.value.length === 1)),
  );
  /** Buttons are `busy`, but have been for only an instant, and should not look it yet. */
  readonly steady = computed(() => this.changing.value && !this.#slow.value);
  /** Lines that were submitted and are not on the screen yet. */
  readonly waitingLines = computed(() =>
    this.#slow.value
      ? this.#queue.value.flatMap(({ call, shown }) => (call.type === "act" && !shown ? [call.text] : []))
      : NO_LINES,
  );

  constructor(id: string) {
    this.id = id;
    this.#claim = claimWriting(id, (mine) => this.#becomeWriter(mine));
    this.#cleanups = [
      listen(
        (news) =>
          news.type === "journey" && news.id === id && this.writer.value !== "this tab" && this.#follow(),
      ),
    ];
    void this.#showStored();
  }

  /** Call when the story is shown: finishes a turn that a reload cut off, and plays lines that it left waiting. */
  resume() {
    if (this.#played) return;
    this.#played = true;
    // The worker is only watched from here on, because asking for it starts it.
    queueMicrotask(() => this.#watchWorker());
    if (this.writer.value === "this tab") this.#catchUp();
  }

  /** Queues a change to the journey. It rejects if the engine refuses it or this tab may not write. */
  order(order: Order): Promise<void> {
    return new Promise((resolve, reject) => {
      const settle = (error?: unknown) => (error ? reject(error) : resolve());
      const call = { ...order, journey: this.id };
      const ticket = order.type === "act" ? nextTicket(this.id) : undefined;
      this.#setQueue([...this.#queue.value, { call, ticket, shown: false, settle }]);
      void this.#work();
    });
  }

  /** Runs a call that changes nothing, which a read-only tab may do too. */
  async ask<Type extends Result["type"]>(order: Order, expected: Type) {
    await this.#sync();
    return run({ ...order, journey: this.id }, expected);
  }

  stop() {
    this.#stop?.abort();
  }

  takeOver() {
    this.#claim.takeOver();
  }

  close() {
    this.#claim.release();
    for (const cleanup of this.#cleanups) cleanup();
  }

  #becomeWriter(mine: boolean) {
    this.writer.value = mine ? "this tab" : "another tab";
    if (!mine) {
      this.stop();
      this.#follow();
    } else if (this.#played) this.#catchUp();
    void this.#work();
  }

  #catchUp() {
    const waiting = this.#queue.value;
    // A journey that is being begun, or could not be saved, has nothing better in storage.
    if (this.#stop || this.saveFailure.value || !journeyEntry(this.id)) return;
    const recovered = recoverUnsaved(this.id).map((action) => ({ ...action, shown: false, settle: report }));
    this.#setQueue([this.#reopening(), ...recovered, ...waiting]);
    void this.#work();
  }

  /** The order that finishes a turn which was cut off. */
  #reopening(): Queued {
    return { call: { type: "open", journey: this.id, resume: true }, shown: false, settle: report };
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
    this.#synced = undefined;
    this.saveFailure.value = undefined;
    void this.#showStored();
  }

  async #showStored() {
    const before = this.screen.value;
    const stored = await loadScreen(this.id).catch(() => undefined);
    if (stored && this.screen.value === before) this.screen.value = stored;
  }

  #sync(): Promise<unknown> {
    this.#synced ??= run({ type: "open", journey: this.id, resume: false }, "done").catch((error) => {
      this.#synced = undefined;
      throw error;
    });
    return this.#synced;
  }

  async #work() {
    const [next] = this.#queue.value;
    if (!next || this.#stop || this.writer.value === "undecided") return;
    this.#stop = new AbortController();
    const error = await this.#carryOut(next, this.#stop.signal).catch((cause) => cause);
    this.#stop = undefined;
    const lost = error instanceof EngineLost && this.#played;
    // The next worker finishes the turn, as after a reload. It tries once, in case the turn is what kills.
    const again = lost && next.call.type !== "open" && journeyEntry(this.id) ? [this.#reopening()] : [];
    batch(() => {
      const kept = next.ticket !== undefined && isSaved(this.id, next.ticket);
      if (error && !kept && next.call.type === "act" && !next.call.commands) {
        this.typed.value = [next.call.text, this.typed.value].filter(Boolean).join(" ");
      }
      this.step.value = undefined;
      this.draft.value = "";
      this.#setQueue([...again, ...this.#queue.value.slice(1)]);
    });
    // The player is told of a lost worker once, however many orders it took with it.
    next.settle(lost ? undefined : error);
    void this.#work();
  }

  async #carryOut({ call, ticket }: Queued, stop: AbortSignal): Promise<void> {
    const mayWrite = () => this.writer.value === "this tab";
    if (!mayWrite())
      throw new Error("This journey is open in another tab. Change it there, or open it here and take over.");
    if (call.type === "open" || call.type === "begin")
      this.#synced = engine()
        .ready()
        .catch(() => {});
    await this.#sync();
    this.#ticket = ticket ?? this.#ticket;
    if (call.type !== "open") this.changes.value++;
    await run(call, "done", {
      stop,
      maySave: mayWrite,
      ticket: this.#ticket,
      onUpdate: (update) => mayWrite() && this.#draw(update),
      onPause: (reason) => {
        this.pause.value = reason;
      },
      onSave: (failure) => {
        if (failure?.cause === "conflict") this.#becomeWriter(false);
        else this.saveFailure.value = failure;
      },
    });
    if (!mayWrite() && call.type !== "open") throw new Error("Another tab took over this journey.");
  }

  #draw(update: Update) {
    batch(() => {
      if (update.type === "screen") {
        this.screen.value = sharedScreen(this.screen.value, update.screen);
        this.draft.value = "";
        this.#amend({ shown: true });
      } else if (update.type === "draft") this.draft.value = update.html;
      else this.step.value = update.step;
    });
  }

  /** Notes the progress of the order that is running. */
  #amend(changes: Partial<Queued>) {
    this.#setQueue(
      this.#queue.value.map((queued, index) => (index === 0 ? { ...queued, ...changes } : queued)),
    );
  }

  #setQueue(queue: readonly Queued[]) {
    this.#queue.value = queue;
    if (queue.length === 0) {
      clearTimeout(this.#slowTimer);
      [this.#slowTimer, this.#slow.value] = [undefined, false];
    } else {
      this.#slowTimer ??= setTimeout(() => {
        this.#slow.value = true;
      }, AN_INSTANT);
    }
    if (this.writer.value !== "this tab" || !this.#played) return;
    keepUnsaved(
      this.id,
      queue.flatMap(({ call, ticket }) => (call.type === "act" && ticket ? [{ call, ticket }] : [])),
    );
  }
}
