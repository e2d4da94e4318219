/** A draft's request for a change in words. It goes on, and its answer waits, while the dialog is closed. */
import { effect, signal } from "@preact/signals";
import type { ProposedResult } from "../../generated/protocol";
import { CallFailed, run } from "../../platform/engine/engine";
import { slot } from "../../platform/storage/slots";
import { messageOf, toast } from "../../ui/overlays/toast";
import { keyOf, type Path, partAt, rowsAt, startsWith, titleOf } from "../draft/data";
import type { DraftSession } from "../draft/session";
import { shownDraft } from "../importing/importing";
import { pathsOf, SECTIONS } from "../layout/sections";

interface Answer extends Omit<ProposedResult, "type"> {
  /** What “here” meant. */
  meant?: string;
  /** The edits that have been accepted one by one. */
  accepted?: number[];
  /** Those of them that the latest press made, and so one Undo takes back. */
  latest?: number[];
}

interface Kept {
  request: string;
  answer: Answer;
  /** The author is done with it, unless Undo takes its latest edits back. */
  finished?: boolean;
}

class Assistant {
  readonly shown = signal(false);
  readonly request;
  /** What the author had open on asking: a field, a record, a list or nothing. */
  readonly about = signal<Path>([]);
  /** While the model is being asked, what to say of it. */
  readonly waiting = signal("");
  readonly answer;
  readonly failure = signal("");
  /** The field that last had the focus. */
  touched: Path = [];
  readonly #draft: DraftSession;
  /** An answer has been paid for, so it outlasts a reload. */
  readonly #kept;
  #finished: Kept | undefined;
  #stop = new AbortController();

  constructor(draft: DraftSession) {
    this.#draft = draft;
    this.#kept = slot<Kept>("tab", `proposal:${draft.id}`);
    const kept = this.#kept.read();
    this.#finished = kept?.finished ? kept : undefined;
    const open = kept?.finished ? undefined : kept;
    this.request = signal(open?.request ?? "");
    this.answer = signal(open?.answer);
  }

  async show() {
    if (this.#finished && !this.waiting.value) await this.#reopenIfUndone(this.#finished);
    if (!this.waiting.value && !this.answer.value) this.about.value = this.#whatIsOpen();
    this.shown.value = true;
  }

  async ask() {
    const request = this.request.value;
    const meant = this.meant();
    const call = { type: "propose", draft: this.#draft.id, request, about: this.about.value } as const;
    const onPause = (reason: string) => (this.waiting.value = reason || "The model is writing…");
    this.#stop = new AbortController();
    const stop = this.#stop.signal;
    // A playtest does not stop it, but leaving the editor does.
    const stopWatching = effect(() => void (shownDraft.value !== this.#draft && this.stop()));
    this.failure.value = "";
    onPause("");
    try {
      await this.#draft.settled();
      const { proposal, note, left_out, usage } = await run(call, "proposed", {
        asksModel: true,
        stop,
        onPause,
      });
      this.answer.value = { proposal, note, left_out, usage, meant };
      this.#finished = undefined;
      this.#kept.write({ request, answer: this.answer.value });
      if (!this.shown.value) toast("The model has answered. Press “Ask for a change” to see.", "accent");
    } catch (error) {
      if (error instanceof CallFailed && error.kind === "stopped") return;
      this.failure.value = messageOf(error);
      if (!this.shown.value) toast(`No change was proposed. ${messageOf(error)}`, "warn");
    } finally {
      stopWatching();
      this.waiting.value = "";
    }
  }

  /** The names of what the request is about, outermost first. */
  meant(): string {
    const [world, path] = [this.#draft.world.value, this.about.value];
    const rows = path.map((step, at) =>
      typeof step === "number" ? partAt(world, path.slice(0, at + 1)) : {},
    );
    return rows
      .filter((row) => row.name)
      .map(titleOf)
      .join(" → ");
  }

  noteAccepted(edits: number[]) {
    const answer = this.answer.value;
    if (!answer) return;
    this.answer.value = { ...answer, accepted: [...(answer.accepted ?? []), ...edits], latest: edits };
    this.#kept.write({ request: this.request.value, answer: this.answer.value });
  }

  stop() {
    this.#stop.abort();
  }

  /** Lets go of the answer. The request stays, to be reworded. */
  discard() {
    this.answer.value = undefined;
    this.failure.value = "";
    this.#kept.write(undefined);
    this.about.value = this.#whatIsOpen();
  }

  /** Clears the form for the next request. While its latest edits stand, the answer is kept for an Undo. */
  finish(latestStand: boolean) {
    const [request, answer] = [this.request.value, this.answer.value];
    this.discard();
    this.request.value = "";
    this.#finished = answer && latestStand ? { request, answer, finished: true } : undefined;
    this.#kept.write(this.#finished);
  }

  async #reopenIfUndone(finished: Kept) {
    const { request, answer } = finished;
    const { proposal, accepted = [], latest = [] } = answer;
    const call = { type: "weigh_proposal", draft: this.#draft.id, proposal, accepted } as const;
    try {
      await this.#draft.settled();
      const { edits } = await run({ ...call, declined: accepted }, "weighed");
      if (this.#finished !== finished || latest.some((at) => edits[at]?.made)) return;
    } catch (error) {
      return console.warn("The last proposal could not be tried on the draft.", error);
    }
    this.answer.value = answer;
    this.request.value = request;
    this.#finished = undefined;
    this.#kept.write({ request, answer });
  }

  #whatIsOpen(): Path {
    const { place, record } = this.#draft.where;
    const pages = SECTIONS.find(({ id }) => id === place.value.section)?.pages ?? [];
    const page = pages.find(({ label }) => label === place.value.tabs[place.value.section]) ?? pages[0];
    if (!page) return [];
    if (!page.list) return pathsOf(page).some((path) => startsWith(this.touched, path)) ? this.touched : [];
    const open = record.value;
    const count = rowsAt(this.#draft.world.value, page.list).length;
    const drawn = open && document.querySelector(`.record-form[data-path="${keyOf(open)}"]`);
    if (!drawn || count === 0) return page.list;
    return startsWith(this.touched, open) ? this.touched : open;
  }
}

const assistants = new WeakMap<DraftSession, Assistant>();

export function assistantOf(draft: DraftSession): Assistant {
  const assistant = assistants.get(draft) ?? new Assistant(draft);
  assistants.set(draft, assistant);
  return assistant;
}
