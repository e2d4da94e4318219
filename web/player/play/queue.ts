/**
 * When each of a journey's orders is given to the engine, as a pure state machine: `advance` takes a state
 * and an event, and gives the next state and the effects that playthrough.ts must carry out.
 *
 * An order that is an action is called a line. Each line is played once and in its place, or else goes back
 * to the text box. These rules see to that:
 *
 * - Orders run one at a time, and only in the tab that may write the journey.
 * - While a turn is unfinished, lines that were typed ahead of it wait. Other orders pass them.
 * - The lines in hand are copied to the outbox, from which a reloaded page or another tab goes on.
 * - Tickets rise in the order of play, and each save holds the latest. So the save says which lines of an
 *   outbox have been played.
 */
import type { ActCall } from "../../generated/protocol";
import type { Call } from "../../platform/engine/messages";

export interface Entry<C extends Call = Call> {
  call: C;
  ticket: number;
  /** The player sent it with an unfinished turn in view, so it does not wait for that turn. */
  deliberate?: boolean;
  /** It may answer a roll card, and has passed the lines up to this ticket to try. */
  passed?: number;
  /** Tells whoever gave the order how it ended. The machine only carries it. */
  settle?: (error?: unknown) => void;
}

export type Line = Entry<ActCall>;

/**
 * What the latest screen shows that is not finished. A turn that is `telling` has not asked for the player.
 * A `held line` is one that the engine has, and that waits for the last turn's record.
 */
export type Unfinished = "nothing" | "telling" | "turn" | "roll" | "record" | "held line";

export interface State {
  journey: string;
  writer: "undecided" | "this tab" | "another tab";
  /** The story has been shown. Until then nothing is resumed, as when the library only renames it. */
  shown: boolean;
  /** Only the writer reads the outbox, and it writes there only after that. */
  outbox: "unread" | "reading" | "read";
  unfinished: Unfinished;
  /** `drawn`: the screen shows it. `handedOver`: it is left in the outbox for the next writer. */
  running: (Entry & { drawn?: boolean; handedOver?: boolean }) | undefined;
  waiting: readonly Entry[];
  lastTicket: number;
}

export type Event =
  | { type: "shown" }
  | { type: "lock"; mine: boolean }
  /** A save found that a tab which never asked for the lock had written the journey. */
  | { type: "conflict" }
  /** `reopen`: storage has the journey at its latest, perhaps with a turn that was cut off. */
  | { type: "recovered"; lines: Line[]; reopen: boolean }
  /** The entry's ticket is the lowest that it may have. `early`: its typing began before the turn stopped. */
  | { type: "submitted"; entry: Entry; early?: boolean }
  /** The screen comes from the running order, or from storage. */
  | { type: "drawn"; unfinished: Unfinished; from: "engine" | "storage" }
  /** `saved` is the stored journey's ticket, if it is stored. `lost`: the error is the worker's death. */
  | { type: "finished"; saved: number | undefined; error?: unknown; lost?: boolean }
  | { type: "taken back"; ticket: number };

export type Effect =
  | { type: "run"; entry: Entry }
  | { type: "stop" }
  | { type: "read outbox" }
  | { type: "write outbox"; lines: Line[] }
  /** Give up whatever is only in this tab, and show the journey as stored. */
  | { type: "follow" }
  | { type: "give back"; lines: Line[] }
  | { type: "settle"; entries: Entry[]; error?: unknown };

type Step = [State, ...Effect[]];

const ELSEWHERE = "This journey is open in another tab. Change it there, or open it here and take over.";

export function initial(journey: string): State {
  return {
    journey,
    writer: "undecided",
    shown: false,
    outbox: "unread",
    unfinished: "nothing",
    running: undefined,
    waiting: [],
    lastTicket: 0,
  };
}

export function advance(before: State, event: Event): Step {
  const [changed, ...effects] = react(before, event);
  const [state, ...started] = proceed(changed);
  const [had, lines] = [before, state].map((each) => inHand(each).filter(isLine)) as [Line[], Line[]];
  const same = had.length === lines.length && had.every((line, at) => line.ticket === lines[at]?.ticket);
  const outdated = before.outbox === "read" ? !same : lines.length > 0;
  // The outbox is written before an order starts, so that no save can get ahead of it.
  if (state.outbox === "read" && outdated) effects.push({ type: "write outbox", lines });
  return [state, ...effects, ...started];
}

export const isLine = (entry: Entry): entry is Line => entry.call.type === "act";

/** The orders that need nothing more from the player, in the order in which they will run. */
export function underWay({ running, waiting, unfinished }: State): Entry[] {
  const ahead = unfinished === "nothing" ? [] : waiting.filter((entry) => isLine(entry) && !entry.deliberate);
  const free = [...(running ? [running] : []), ...waiting.filter((entry) => !ahead.includes(entry))];
  return unfinished === "telling" && free.length > 0 ? [...free, ...ahead] : free;
}

function react(state: State, event: Event): Step {
  switch (event.type) {
    case "shown":
      return [{ ...state, shown: true }];
    case "lock":
      return event.mine ? [{ ...state, writer: "this tab" }] : handOver(state);
    case "conflict":
      // That tab may never read the outbox, so the lines stay in hand, to be given back.
      return [
        { ...state, writer: "another tab", outbox: "unread" },
        ...(state.outbox === "read" ? [{ type: "write outbox", lines: [] } satisfies Effect] : []),
        { type: "stop" },
        { type: "follow" },
      ];
    case "recovered":
      return [state.outbox === "reading" ? recover(state, event.lines, event.reopen) : state];
    case "submitted":
      return [submit(state, event.entry, event.early)];
    case "drawn": {
      const running =
        event.from === "engine" ? state.running && { ...state.running, drawn: true } : state.running;
      return [{ ...state, unfinished: event.unfinished, running }];
    }
    case "finished":
      return finish(state, event);
    case "taken back": {
      const lines = state.waiting.filter(isLine).filter(({ ticket }) => ticket === event.ticket);
      return [without(state, lines), { type: "give back", lines }, { type: "settle", entries: lines }];
    }
  }
}

/** Does whatever can be done next. */
function proceed(state: State): Step {
  if (state.writer === "undecided") return [state];
  if (state.writer === "another tab") {
    const { running, waiting } = state;
    // The running order's line is given back first.
    if (waiting.length === 0 || running) return [state];
    return [
      { ...state, waiting: [] },
      { type: "give back", lines: waiting.filter(isLine) },
      { type: "settle", entries: [...waiting], error: new Error(ELSEWHERE) },
    ];
  }
  if (state.shown && state.outbox === "unread")
    return [{ ...state, outbox: "reading" }, { type: "read outbox" }];
  const [next] = underWay(state);
  if (!next || state.running || state.outbox === "reading") return [state];
  return [
    { ...without(state, [next]), running: next },
    { type: "run", entry: next },
  ];
}

function handOver(state: State): Step {
  const lines = state.outbox === "read" ? state.waiting.filter(isLine) : [];
  const running =
    state.outbox === "read" ? state.running && { ...state.running, handedOver: true } : state.running;
  return [
    { ...without(state, lines), running, writer: "another tab", outbox: "unread" },
    { type: "settle", entries: lines },
    { type: "stop" },
    { type: "follow" },
  ];
}

function recover(state: State, stored: Line[], reopen: boolean): State {
  // The lock may have come back before the line that was handed over had ended.
  const lines = stored.filter(({ ticket }) => ticket !== state.running?.ticket);
  const running = state.running && {
    ...state.running,
    handedOver: state.running.handedOver && lines.length === stored.length,
  };
  const lastTicket = Math.max(state.lastTicket, ...lines.map(({ ticket }) => ticket));
  const waiting = [...(reopen ? [reopening(state)] : []), ...lines];
  const since = state.waiting.map((entry) => (lines.length > 0 ? { ...entry, deliberate: false } : entry));
  return append({ ...state, outbox: "read", running, waiting, lastTicket }, since);
}

function submit(before: State, entry: Entry, early = false): State {
  const state = { ...before, lastTicket: Math.max(before.lastTicket, entry.ticket - 1) };
  const asking = state.unfinished !== "nothing" && state.unfinished !== "telling";
  const inView = asking && underWay(state).every(({ call }) => call.type === "open");
  if (!isLine(entry) || !inView || early || state.unfinished === "held line") return append(state, [entry]);
  if (!state.waiting.some(isLine)) return append(state, [{ ...entry, deliberate: true }]);
  if (state.unfinished !== "roll") return append(state, [entry]);
  // It may pass the waiting lines only to answer the roll card, and the engine knows whether it does.
  const lines = state.waiting.filter(isLine);
  const answer = { ...entry, deliberate: true, passed: state.lastTicket + 1 + lines.length };
  return append(without(state, lines), [answer, ...lines]);
}

function finish(before: State, { saved, error, lost }: Extract<Event, { type: "finished" }>): Step {
  const { running } = before;
  if (!running) return [before];
  const played = (entry: Entry) => isLine(entry) && entry.ticket <= (saved ?? 0);
  // The last writer's last save may have come after its outbox was read.
  const stale = before.writer === "this tab" ? before.waiting.filter(played) : [];
  let state: State = { ...without(before, stale), running: undefined };
  // The next worker finishes the turn, as after a reload. It tries once, in case the turn is what kills.
  if (lost && state.shown && saved !== undefined && running.call.type !== "open")
    state = { ...state, waiting: [reopening(state), ...state.waiting] };
  // The player is told of a lost worker once, however many orders it took with it. But a form must hear
  // that its text may not have been stored.
  const quiet = lost && state.shown && (isLine(running) || !("text" in running.call));
  const settled: Effect = {
    type: "settle",
    entries: [running],
    error: quiet ? undefined : error,
  };
  if (running.handedOver || played(running) || !isLine(running)) return [state, settled];

  const { passed, call, ticket, settle } = running;
  const behind = state.waiting.filter(isLine).filter((line) => line.ticket > (passed ?? 0));
  // It was no answer, so it takes its place.
  if (!error)
    return passed
      ? [append(without(state, behind), [{ call, ticket, settle }, ...behind])]
      : [state, settled];
  // The lines behind one that was not played would be played in the wrong place.
  return [
    without(state, behind),
    { type: "give back", lines: [running, ...behind] },
    settled,
    { type: "settle", entries: behind },
  ];
}

/** The order that finishes a turn which was cut off. */
function reopening({ journey }: State): Entry {
  return { call: { type: "open", journey, resume: true }, ticket: 0 };
}

function inHand({ running, waiting }: State): readonly Entry[] {
  return running && !running.handedOver ? [running, ...waiting] : waiting;
}

/** Puts entries at the back, with new tickets. */
function append(state: State, entries: readonly Entry[]): State {
  const added = entries.map((entry, at) => ({ ...entry, ticket: state.lastTicket + 1 + at }));
  return { ...state, waiting: [...state.waiting, ...added], lastTicket: state.lastTicket + added.length };
}

function without(state: State, entries: readonly Entry[]): State {
  return { ...state, waiting: state.waiting.filter((entry) => !entries.includes(entry)) };
}
