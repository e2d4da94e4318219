/** The host's end of an invitation: who is at the door, who is connected, and keeping each guest up to date. */
import { computed, effect, signal, untracked } from "@preact/signals";
import type {
  ActMessage,
  KnockMessage,
  QuestionMessage,
  RollMessage,
  StandingMessage,
  Wish,
} from "../../../generated/protocol";
import { engine } from "../../../platform/engine/engine";
import { invitationLink } from "../../../platform/relay/address";
import { HostChannel } from "../../../platform/relay/channel";
import { Relay } from "../../../platform/relay/relay";
import { isToHost } from "../../../platform/relay/shapes";
import { site } from "../../../platform/site";
import { messageOf, toast } from "../../../ui/overlays/toast";
import type { Company } from "../../play/session";
import { type KeptRoom, keepRoom, keptRoom } from "../keptRooms";
import { Feed } from "./feed";
import { answer, asset, play, refusalOf } from "./serving";
import type { Table } from "./tables";

export interface Knock {
  guest: string;
  name: string;
  wish: Wish;
}

/** A guest pings every two seconds. */
const SILENCE_MS = 7000;
const FORGOTTEN_MS = 5 * 60_000;
const RENEWAL_MS = 10 * 60_000;
const MOST_KNOCKS = 12;
const MOST_QUESTIONS = 8;
const MOST_SENT_AWAY = 100;

interface Caller {
  feed: Feed;
  heard: number;
  questions: number;
}

export class Room implements Company {
  readonly table: Table;
  readonly link: string;
  readonly relay: Relay;
  readonly knocks = signal<readonly Knock[]>([]);
  readonly connected = signal<readonly string[]>([]);
  readonly kept = computed(() => keptRoom(this.table.owner).value ?? this.#first);
  readonly big = computed(() => Boolean(this.kept.value.big && this.table.playthrough));
  readonly returning = computed(() =>
    this.knocks.value
      .filter(({ guest }) => this.kept.value.sentAway?.includes(guest))
      .map(({ name }) => name),
  );

  readonly #first: KeptRoom;
  readonly #channel: HostChannel;
  /** Those who have knocked by the stream that they now have. */
  readonly #callers = signal(new Map<string, Caller>());
  /** Each guest's latest line, which is played once however often it comes. The engine sees to that across reloads. */
  readonly #lines = new Map<string, { line: number; outcome: Promise<string | null>; settled: boolean }>();
  readonly #admitting = new Set<string>();
  readonly #cleanups: (() => void)[];

  constructor(table: Table, kept: KeptRoom) {
    this.table = table;
    this.#first = kept;
    this.#channel = new HostChannel(kept.secret, {
      publish: (topic, frame) => this.relay.publish(topic, frame),
      restarting: (guest) => this.#dismiss(guest, "replaced"),
      hear: (guest, message) => this.#hear(guest, message),
    });
    const { key: hostKey, topics } = this.#channel;
    const address = site().guest_address || location.origin + location.pathname;
    this.link = invitationLink(address, { hostKey, relay: kept.relay, world: table.world });
    this.relay = new Relay(
      kept.relay,
      [topics.host],
      (_, frame) => this.#channel.receive(frame),
      () => this.relay.publish(topics.all, Uint8Array.of(0)),
    );
    const timer = setInterval(() => this.#takeStock(), 1000);
    this.#cleanups = [
      () => clearInterval(timer),
      effect(() => this.#update()),
      effect(() => this.#openDoor()),
    ];
  }

  change(changes: Partial<KeptRoom>) {
    if (keptRoom(this.table.owner).peek()) keepRoom(this.table.owner, { ...this.kept.peek(), ...changes });
  }

  showBig(big: boolean) {
    this.change({ big });
  }

  async admit({ guest, name, wish }: Knock) {
    if (this.#admitting.has(guest)) return;
    this.#admitting.add(guest);
    // Nobody is at the big screen to play the host's own characters.
    const wished: Wish = this.big.peek() && wish.part === "any" ? { part: "spare" } : wish;
    try {
      await this.table.admit(guest, name, wished);
      this.change({ sentAway: this.kept.peek().sentAway?.filter((other) => other !== guest) ?? [] });
    } catch (error) {
      if (!this.big.peek()) toast(`${name} could not be admitted. ${messageOf(error)}`, "bad");
      if (!this.#isAdmitted(guest)) this.#dismiss(guest, "refused");
    }
    this.#admitting.delete(guest);
    this.#forgetKnock(guest);
  }

  /** One who is watching, and asked to play, goes on watching. */
  turnAway(guest: string) {
    if (!this.#isAdmitted(guest)) this.#sendAway(guest, "refused");
    this.#forgetKnock(guest);
  }

  async remove(guest: string) {
    await this.table.remove(guest);
    this.#sendAway(guest, "removed");
    this.#forgetKnock(guest);
  }

  /** With `forGood`, guests are told that it is over. Otherwise they wait for the host to come back. */
  close(forGood: boolean) {
    for (const cleanup of this.#cleanups) cleanup();
    if (forGood) for (const guest of this.#callers.peek().keys()) this.#dismiss(guest, "closed");
    this.relay.close();
  }

  #isAdmitted(guest: string): boolean {
    return Boolean(this.table.company.peek()?.guests.some(({ id }) => id === guest));
  }

  #hear(guest: string, message: unknown) {
    if (!isToHost(message)) return;
    if (message.type === "knock") this.#knock(guest, message);
    const caller = this.#callers.peek().get(guest);
    if (!caller) return;
    caller.heard = Date.now();
    if (!this.connected.peek().includes(guest)) this.#takeStock();
    if (message.type === "ping") caller.feed.send({ type: "pong" });
    else if (message.type === "ask") void this.#answer(guest, caller, message);
    else if (message.type === "leave") this.#leave(guest);
    else if (message.type === "act" || message.type === "answer_roll")
      void this.#play(guest, caller, message);
  }

  #knock(guest: string, { name, wish, asking }: KnockMessage) {
    const others = this.knocks.peek().filter((knock) => knock.guest !== guest);
    if (asking && others.length < MOST_KNOCKS) {
      const rivals = [
        ...others,
        ...(this.table.company.peek()?.guests.filter(({ id }) => id !== guest) ?? []),
      ];
      const knock = {
        guest,
        name: distinct(name, rivals),
        wish: !wish.part || wish.part === "spare" ? { part: "any" as const } : wish,
      };
      const at = this.knocks.peek().findIndex((one) => one.guest === guest);
      this.knocks.value = at < 0 ? [...others, knock] : [...others.slice(0, at), knock, ...others.slice(at)];
    }
    if (this.#callers.peek().has(guest)) return;
    const feed = new Feed((message) => this.#channel.send(guest, message));
    this.#callers.value = new Map(this.#callers.peek()).set(guest, { feed, heard: Date.now(), questions: 0 });
  }

  #leave(guest: string) {
    this.#dismiss(guest, "removed");
    this.#forgetKnock(guest);
    if (this.#isAdmitted(guest)) this.table.remove(guest).catch((error) => console.warn(error));
  }

  async #play(guest: string, caller: Caller, message: ActMessage | RollMessage) {
    const { playthrough } = this.table;
    const { line } = message;
    let latest = this.#lines.get(guest);
    if (!playthrough || !this.#isAdmitted(guest) || (latest && latest.line !== line && !latest.settled))
      return;
    if (latest?.line !== line) {
      const started = { line, settled: false, outcome: this.#playThroughCrashes(guest, message) };
      void started.outcome.then(() => (started.settled = true));
      this.#lines.set(guest, started);
      latest = started;
    }
    const refusal = await latest.outcome;
    if (this.#callers.peek().get(guest) === caller) caller.feed.send({ type: "outcome", line, refusal });
  }

  /** An order that the worker died in may or may not have been saved. The next worker knows which. */
  async #playThroughCrashes(guest: string, message: ActMessage | RollMessage): Promise<string | null> {
    const { playthrough } = this.table;
    const generation = engine().generation.peek();
    const refusal = playthrough ? await play(playthrough, guest, message) : null;
    return playthrough && engine().generation.peek() !== generation
      ? play(playthrough, guest, message)
      : refusal;
  }

  async #answer(guest: string, caller: Caller, question: QuestionMessage) {
    const { playthrough } = this.table;
    const reply = { type: "reply" as const, id: question.id, result: null, refusal: null };
    const finding = async () => {
      if (caller.questions > MOST_QUESTIONS) return null;
      if (question.about === "asset")
        return caller.feed.claimAsset(question.subject) ? asset(question.subject) : null;
      return playthrough && this.#isAdmitted(guest) ? answer(playthrough, guest, question) : null;
    };
    caller.questions++;
    const found = await finding().then(
      (result) => ({ result }),
      (error) => ({ refusal: refusalOf(error) }),
    );
    caller.questions--;
    if (this.#callers.peek().get(guest) === caller) caller.feed.send({ ...reply, ...found });
  }

  #update() {
    const { company, playthrough } = this.table;
    if (!company.value) return;
    const { guests, offer } = company.value;
    for (const [guest, { feed }] of this.#callers.value) {
      const asking = this.knocks.value.some((knock) => knock.guest === guest);
      if (!guests.some(({ id }) => id === guest)) {
        const standing = asking ? "waiting" : "removed";
        feed.state({ type: "standing", standing, asking, offer: asking ? offer : null });
        continue;
      }
      const screen = playthrough?.shared.value?.screens[guest];
      feed.state({
        type: "standing",
        standing: "admitted",
        asking,
        offer: screen?.seating?.you ? null : offer,
      });
      if (!playthrough || !screen) continue;
      feed.screen(screen);
      feed.draft(playthrough.draft.value);
      feed.state({
        type: "activity",
        changing: playthrough.changing.value,
        step: playthrough.step.value ?? null,
        connected: this.connected.value.filter((one) => guests.some(({ id }) => id === one)),
      });
    }
  }

  #openDoor() {
    const { anyone, sentAway = [] } = this.kept.value;
    if (!(anyone || this.big.value) || !this.table.company.value) return;
    for (const knock of this.knocks.value)
      if (!sentAway.includes(knock.guest)) untracked(() => void this.admit(knock));
  }

  #takeStock() {
    const callers = [...this.#callers.peek()];
    const silence = ({ heard }: Caller) => Date.now() - heard;
    const connected = callers.filter(([, caller]) => silence(caller) < SILENCE_MS).map(([guest]) => guest);
    if (connected.join() !== this.connected.peek().join()) this.connected.value = connected;
    // A guest whose pings go unanswered knocks again.
    for (const [guest, caller] of callers) {
      if (silence(caller) < FORGOTTEN_MS) continue;
      this.#forgetCaller(guest);
      this.#forgetKnock(guest);
    }
    if (Date.now() - this.kept.peek().used > RENEWAL_MS && connected.length > 0)
      this.change({ used: Date.now() });
  }

  #sendAway(guest: string, standing: "refused" | "removed") {
    this.change({ sentAway: [...(this.kept.peek().sentAway ?? []).slice(-MOST_SENT_AWAY), guest] });
    this.#dismiss(guest, standing);
  }

  #dismiss(guest: string, standing: StandingMessage["standing"]) {
    this.#callers.peek().get(guest)?.feed.send({ type: "standing", standing, asking: false, offer: null });
    this.#forgetCaller(guest);
  }

  #forgetCaller(guest: string) {
    this.#callers.value = new Map([...this.#callers.peek()].filter(([other]) => other !== guest));
  }

  #forgetKnock(guest: string) {
    this.knocks.value = this.knocks.peek().filter((knock) => knock.guest !== guest);
  }
}

/** The host admits by name, so two may not have one. */
function distinct(given: string, others: { name: string }[]): string {
  const name =
    given
      .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ")
      .trim()
      .slice(0, 40) || "Guest";
  const taken = (tried: string) => others.some((other) => other.name.toLowerCase() === tried.toLowerCase());
  let tried = name;
  for (let number = 2; taken(tried); number++) tried = `${name} ${number}`;
  return tried;
}
