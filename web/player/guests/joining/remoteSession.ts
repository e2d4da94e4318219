/**
 * A journey that the host's page plays. A guest's lines wait in an outbox that outlasts a reload, and go one at a
 * time. The first is sent by every new stream until the host says how it ended.
 */
import { batch, computed, effect, signal } from "@preact/signals";
import type {
  ActivityMessage,
  ActMessage,
  QuestionMessage,
  ReplyMessage,
  RollMessage,
  Screen,
  ScreenMessage,
  StandingMessage,
  ToGuest,
  Wish,
} from "../../../generated/protocol";
import type { Result } from "../../../platform/engine/messages";
import type { Invitation } from "../../../platform/relay/address";
import { GuestChannel } from "../../../platform/relay/channel";
import { idOf, newSecret } from "../../../platform/relay/sealing";
import { isScreen } from "../../../platform/relay/shapes";
import { type Slot, slot } from "../../../platform/storage/slots";
import { toast } from "../../../ui/overlays/toast";
import type { Line } from "../../play/queue";
import { AFTERWARDS, AN_INSTANT, type Company, type Order, type Session } from "../../play/session";
import { sharedScreen } from "../../play/sharing";
import { Connection } from "./connection";

/** Who a guest is in one room. Whoever has `secret` has their seat. */
interface Kept {
  secret: string;
  name: string;
  wish: Wish;
  /** Join has been pressed, so a reload connects by itself. */
  joined: boolean;
  asking: boolean;
  outbox: (ActMessage | RollMessage)[];
  lastLine: number;
  typed: string;
  big: boolean;
  /** The character that they last played, whom they would ask for again. */
  former?: { id: string; name: string };
  /** The host has ended the invitation, for good. */
  closed?: boolean;
}

type Question = Pick<QuestionMessage, "about" | "subject" | "of_type">;
export type Standing = StandingMessage["standing"] | "outside" | "knocking" | "garbled";

const QUIET: ActivityMessage = { type: "activity", changing: false, step: null, connected: [] };
const LONGEST_DRAFT = 4 * 1024 * 1024;

export class RemoteSession implements Session, Company {
  readonly id: string;
  readonly link = location.href;
  readonly invitation: Invitation;
  readonly kept;
  readonly connection = signal<Connection | undefined>(undefined);
  readonly standing = signal<Standing>("outside");
  readonly offer = signal<StandingMessage["offer"]>(null);

  readonly screen = signal<Screen | undefined>(undefined);
  readonly draft = signal("");
  readonly typed = signal("");
  readonly changes = signal(0);
  readonly pause = signal("");
  readonly writer = signal("this tab" as const);
  readonly pausedAt = signal(undefined);

  readonly #slot: Slot<Kept>;
  readonly #heard = signal(QUIET);
  readonly #slow = signal(false);
  readonly #outbox = computed(() => this.kept.value.outbox);
  readonly #questions = new Map<number, { question: Question; settle: (reply: ReplyMessage) => void }>();
  /** The questions that this stream has carried, once the host has answered its knock. */
  #asked: Set<number> | undefined;
  readonly #assets = new Map<string, Promise<string | undefined>>();
  #lastAsset: Promise<unknown> = Promise.resolve();
  #lastQuestion = 0;
  /** As this stream has built it. Until there is one, the host may not be ready for lines. */
  #received: Screen | undefined;

  readonly live = computed(() => Boolean(this.connection.value?.live.value));
  readonly #activity = computed(() => (this.live.value ? this.#heard.value : QUIET));
  readonly connected = computed(() => this.#heard.value.connected);
  readonly big = computed(() => this.kept.value.big);
  readonly step = computed(() => this.#activity.value.step ?? undefined);
  readonly changing = computed(() => this.#outbox.value.length > 0 || this.#activity.value.changing);
  readonly idle = computed(() => !this.changing.value);
  readonly steady = computed(() => this.changing.value && !this.#slow.value);
  readonly busy = computed(() => {
    const waiting = this.#outbox.value.some(({ line }) => line > (this.screen.value?.seating?.line ?? 0));
    return !this.live.value || waiting || (this.changing.value && !AFTERWARDS.includes(this.step.value));
  });
  readonly waitingLines = computed(() =>
    this.#outbox.value.flatMap((message, at) => {
      const shown = this.#slow.value && message.line > (this.screen.value?.seating?.line ?? 0);
      if (message.type !== "act" || !shown) return [];
      const call = { type: "act" as const, journey: this.id, text: message.text };
      return [{ call, ticket: message.line, started: at === 0 }];
    }),
  );

  constructor(invitation: Invitation) {
    this.id = `guest of ${idOf(invitation.hostKey)}`;
    this.invitation = invitation;
    this.#slot = slot("always", this.id);
    const fresh = {
      name: "",
      wish: {},
      joined: false,
      asking: false,
      outbox: [],
      lastLine: 0,
      typed: "",
      big: false,
    };
    this.kept = signal<Kept>(this.#slot.read() ?? { ...fresh, secret: newSecret() });
    this.typed.value = this.kept.value.typed;
    effect(() => {
      if (this.typed.value !== this.kept.peek().typed) this.#keep({});
    });
    effect(() => {
      if (this.idle.value) this.#slow.value = false;
      const timer = this.idle.value ? undefined : setTimeout(() => (this.#slow.value = true), AN_INSTANT);
      return () => clearTimeout(timer);
    });
    if (this.kept.value.closed) this.standing.value = "closed";
    else if (this.kept.value.joined) this.#connect();
  }

  /** Asks to be let in, for another character while still waiting, or for one while watching. */
  join(name: string, wish: Wish) {
    this.#keep({ name, wish, joined: true, asking: true });
    if (this.connection.peek()) this.#knock();
    else this.#connect();
  }

  /** Takes the seat back from another tab, with whatever that had not sent. */
  resume() {
    this.kept.value = this.#slot.read() ?? this.kept.peek();
    this.#connect();
  }

  leave() {
    this.connection.peek()?.send({ type: "leave" });
    this.#end("outside");
  }

  showBig(big: boolean) {
    this.#keep({ big });
  }

  async order(order: Order) {
    const { outbox, lastLine } = this.kept.peek();
    const line = Math.max(lastLine, this.screen.peek()?.seating?.line ?? 0) + 1;
    if (order.type !== "act" && order.type !== "answer_roll") throw new Error("Only the host can do that.");
    const message =
      order.type === "act"
        ? {
            type: order.type,
            line,
            text: order.text,
            commands: (order.commands ?? []).map((one) => ({ ...one })),
          }
        : { type: order.type, line, answer: order.answer };
    if (!GuestChannel.fits(message)) return this.#giveBack([message], "That is too long to send.");
    this.#keep({ outbox: [...outbox, message], lastLine: line });
    if (outbox.length === 0) this.#sendLine();
  }

  async ask<Type extends Result["type"]>(order: Order, expected: Type) {
    const { result, refusal } = await this.#question(questionFor(order));
    if (result?.type !== expected) throw new Error(refusal ?? "The host did not answer. Try again.");
    return result as Extract<Result, { type: Type }>;
  }

  /** One at a time, so that pictures hold up the story no longer than they must. */
  asset(hash: string): Promise<string | undefined> {
    const fetch = async () => {
      const { result } = await this.#question({ about: "asset", subject: hash, of_type: "" });
      if (result?.type === "asset" && /^data:(image|audio)\//.test(result.url)) return result.url;
      this.#assets.delete(hash);
      return undefined;
    };
    const asset = this.#assets.get(hash) ?? this.#lastAsset.then(fetch);
    if (!this.#assets.has(hash)) this.#lastAsset = asset;
    this.#assets.set(hash, asset);
    return asset;
  }

  takeBack({ ticket }: Line) {
    const taken = this.#outbox.peek().filter(({ line }, at) => line === ticket && at > 0);
    this.#giveBack(taken);
  }

  #keep(changes: Partial<Kept>) {
    this.kept.value = { ...this.kept.peek(), typed: this.typed.peek(), ...changes };
    if (this.standing.peek() !== "replaced") this.#slot.write(this.kept.peek());
  }

  #connect() {
    this.standing.value = "knocking";
    this.connection.value = new Connection(this.invitation, this.kept.peek().secret, {
      opened: () => {
        this.#received = undefined;
        this.#asked = undefined;
        this.draft.value = "";
        this.#heard.value = { ...QUIET, connected: this.#heard.peek().connected };
        this.#knock();
      },
      hear: (message) => this.connection.peek() && batch(() => this.#hear(message)),
      garbled: () => this.#end("garbled"),
    });
  }

  #knock() {
    const { name, wish, asking } = this.kept.peek();
    this.connection.peek()?.send({ type: "knock", name, wish, asking });
  }

  #end(standing: Standing) {
    this.connection.peek()?.close();
    batch(() => {
      this.connection.value = undefined;
      this.standing.value = standing;
      this.screen.value = undefined;
      this.#received = undefined;
      if (standing === "replaced" || standing === "garbled") return;
      this.#giveBack(this.#outbox.peek());
      const { former, wish } = this.kept.peek();
      this.#keep({
        joined: false,
        asking: false,
        big: false,
        closed: standing === "closed",
        wish: former ? { part: "member", member: former.id } : wish,
      });
    });
  }

  #hear(message: ToGuest): unknown {
    switch (message.type) {
      case "standing":
        if (message.standing !== "waiting" && message.standing !== "admitted")
          return this.#end(message.standing);
        this.standing.value = message.standing;
        this.offer.value = message.offer;
        this.#asked ??= new Set();
        this.#sendQuestions();
        return this.#keep({ asking: message.asking });
      case "screen":
        return this.#draw(message);
      case "activity":
        this.#heard.value = message;
        return;
      case "draft":
        this.draft.value = (this.draft.peek().slice(0, message.keep) + message.add).slice(0, LONGEST_DRAFT);
        return;
      case "outcome": {
        const [first, ...rest] = this.#outbox.peek();
        if (first?.line !== message.line) return;
        // The lines behind one that was refused would be played in the wrong place.
        if (message.refusal !== null) return this.#giveBack([first, ...rest], message.refusal);
        this.#keep({ outbox: rest });
        return this.#sendLine();
      }
      case "reply":
        this.#questions.get(message.id)?.settle(message);
        return this.#questions.delete(message.id);
    }
  }

  #draw({ parts, view, passages }: ScreenMessage) {
    const before = this.#received;
    const screen = {
      ...before,
      ...parts,
      view: Object.keys(view).length > 0 ? { ...before?.view, ...view } : before?.view,
      passages: passages.map((one) =>
        typeof one === "number" ? before?.passages.find(({ turn }) => turn === one) : one,
      ),
    };
    if (!isScreen(screen) || !screen.seating) return this.#end("garbled");
    this.#received = screen;
    const { you, members } = screen.seating;
    const name = screen.view.party[members.indexOf(you)]?.name;
    if (name && you !== this.kept.peek().former?.id) this.#keep({ former: { id: you, name } });
    if (this.screen.peek()) this.changes.value++;
    this.screen.value = before ? screen : sharedScreen(this.screen.peek(), screen);
    if (!before) this.#sendLine();
  }

  #sendLine() {
    const [first] = this.#outbox.peek();
    if (first && this.#received) this.connection.peek()?.send(first);
  }

  #giveBack(messages: (ActMessage | RollMessage)[], why?: string) {
    const texts = messages.flatMap((one) =>
      one.type === "act" && one.commands.length === 0 ? [one.text] : [],
    );
    batch(() => {
      this.typed.value = [...texts, this.typed.peek()].filter(Boolean).join("\n");
      this.#keep({ outbox: this.#outbox.peek().filter((one) => !messages.includes(one)) });
    });
    if (why) toast(why, "warn");
  }

  #question(question: Question): Promise<ReplyMessage> {
    const id = ++this.#lastQuestion;
    return new Promise((settle) => {
      this.#questions.set(id, { question, settle });
      this.#sendQuestions();
    });
  }

  #sendQuestions() {
    for (const [id, { question }] of this.#questions) {
      if (!this.#asked || this.#asked.has(id)) continue;
      this.#asked.add(id);
      this.connection.peek()?.send({ type: "ask", id, ...question });
    }
  }
}

function questionFor(order: Order): Question {
  const about = (about: Question["about"], subject: string, of_type = "") => ({
    about,
    subject: subject.slice(0, 500),
    of_type,
  });
  if (order.type === "earlier") return about(order.type, String(order.turn));
  if (order.type === "codex") return about(order.type, order.query, order.of_type);
  if (order.type === "codex_page") return about(order.type, order.page);
  if (order.type === "place_card") return about(order.type, order.place);
  throw new Error("Only the host can see that.");
}
