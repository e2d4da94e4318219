/**
 * An open draft. The engine makes every edit and keeps the history; this keeps a copy to draw and store.
 * Calls go one at a time, and fields that are being set are drawn before the engine has answered.
 */
import { batch, computed, signal } from "@preact/signals";
import type {
  CheckedResult,
  EditDraftCall,
  EditedResult,
  EditOffer,
  ProposalCall,
  RemovalResult,
  SetEdit,
} from "../../generated/protocol";
import { loadAsset } from "../../platform/assets";
import { download } from "../../platform/download";
import { engine, run } from "../../platform/engine/engine";
import { listen } from "../../platform/storage/broadcast";
import { storeContent } from "../../platform/storage/content";
import { noteDraftExported, readDraft, rescued } from "../../platform/storage/drafts";
import { type Claim, claimWriting } from "../../platform/storage/writer";
import { messageOf, toast } from "../../ui/overlays/toast";
import { Autosave } from "./autosave";
import { type Data, type Json, keyOf, type Path, patched, startsWith } from "./data";
import { Whereabouts } from "./whereabouts";

export type Edit = EditDraftCall["edits"][number];

export interface SetOptions {
  /** One of a run of changes, such as keystrokes or a drag, which undo takes back together. */
  typing?: boolean;
  /** Given the reason if the engine refuses, in place of a toast. */
  onRefused?: (reason: string) => void;
}

const CHECK_MILLISECONDS = 600;
/** A pause this long in typing starts a new undo step. */
const PAUSE_MILLISECONDS = 2500;
const UNCHECKED: CheckedResult = { type: "checked", problems: [], stale_names: [], item_entries: {} };

/** The engine knows a draft by its id alone, so one that was left and opened again is the newer session's. */
const newest = new Map<string, DraftSession>();

export class DraftSession {
  readonly id: string;
  readonly status = signal<"opening" | "open" | "gone" | { failure: string }>("opening");
  readonly readOnly = signal(true);
  readonly assets = signal<Record<string, string>>({});
  readonly history = signal({ canUndo: false, canRedo: false });
  /** What the last check of the whole draft found. It runs when editing pauses. */
  readonly checked = signal(UNCHECKED);
  readonly problems = computed(() => this.checked.value.problems);
  readonly offer = signal<EditOffer | null>(null);
  readonly saving: Autosave;
  readonly where: Whereabouts;

  readonly #confirmed = signal<Data>({});
  readonly #unconfirmed = signal<readonly SetEdit[]>([]);
  readonly world = computed(() => this.#unconfirmed.value.reduce(patched, this.#confirmed.value));

  readonly #claim: Claim;
  readonly #stopListening: () => void;
  #queue: Promise<unknown> = Promise.resolve();
  /** The worker that has the draft open. */
  #generation = -1;
  #formerNames: string[][] = [];
  #checkTimer = 0;
  #typedAt = 0;
  #closed = false;

  constructor(id: string) {
    this.id = id;
    newest.set(id, this);
    this.where = new Whereabouts(id);
    this.saving = new Autosave(
      id,
      () => this.#contents(this.world.value),
      () => this.#reload(),
      () => !this.readOnly.value,
    );
    this.#claim = claimWriting(`draft:${id}`, (mine) => this.#becomeWriter(mine));
    this.#stopListening = listen((news) => {
      if (news.type === "draft" && news.id === id && !this.saving.unsaved.value) this.#reload();
    });
    addEventListener("pagehide", this.saving.leave);
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#checkTimer);
    this.#stopListening();
    void this.settled().finally(async () => {
      await this.saving.flush();
      this.saving.leave();
      this.saving.close();
      removeEventListener("pagehide", this.saving.leave);
      this.#claim.release();
    });
    this.#inTurn(async () => {
      if (newest.get(this.id) !== this) return;
      newest.delete(this.id);
      await run({ type: "close_draft", draft: this.id }, "done");
    }).catch(() => {});
  }

  takeOver() {
    this.#claim.takeOver();
  }

  /** Shows a field: its section, its tab and its row, with the focus in it. */
  goTo(path: Path) {
    this.where.goTo(path);
  }

  open(section: string) {
    this.where.open(section);
  }

  /** Makes edits as one undo step, and gives the place of the last. A refusal is toasted, and gives nothing. */
  apply(
    edits: Edit | Edit[],
    { merge = false, onRefused }: { merge?: boolean } & Pick<SetOptions, "onRefused"> = {},
  ): Promise<{ path: Path } | undefined> {
    const list = [edits].flat();
    const drawn = list.every((edit) => edit.op === "set") ? list : [];
    return this.#change({ type: "edit_draft", draft: this.id, edits: list, merge }, drawn, onRefused);
  }

  /** Makes a record, and shows it with the focus in its name. */
  async create(edit: Edit): Promise<boolean> {
    const made = await this.apply(edit);
    if (made) this.goTo([...made.path, "name"]);
    return made !== undefined;
  }

  /** Null leaves the field to its default. */
  set(path: Path, value: Json, { typing = false, onRefused }: SetOptions = {}) {
    const merge = typing && Date.now() - this.#typedAt < PAUSE_MILLISECONDS;
    this.#typedAt = typing ? Date.now() : 0;
    return this.apply({ op: "set", path, value }, { merge, onRefused });
  }

  /** Undoes or redoes a step, and shows where it was. */
  async travel(type: "undo_edit" | "redo_edit") {
    const step = await this.#change({ type, draft: this.id }, []);
    if (!step?.path.length || (this.where.inView && startsWith(step.path, this.where.inView))) return;
    this.where.goTo(step.path, { focus: false });
  }

  /** Makes the edits that a model has proposed, less those declined, as one undo step. */
  accept(
    choice: Pick<ProposalCall, "proposal" | "declined" | "accepted">,
    onRefused: (reason: string) => void,
  ) {
    return this.#change({ type: "accept_proposal", draft: this.id, ...choice }, [], onRefused);
  }

  weighRemoval(path: Path): Promise<RemovalResult> {
    return this.#ask(() => run({ type: "weigh_removal", draft: this.id, path }, "removal"));
  }

  /** Stores a picture or a sound, and gives the path to set a field to. */
  async addAsset(name: string, data: Uint8Array, kind: "picture" | "sound"): Promise<string> {
    const call = { type: "add_asset", draft: this.id, name, kind } as const;
    const { path, hash } = await this.#ask(() => run(call, "asset", { data }));
    this.assets.value = { ...this.assets.value, [path]: hash };
    this.saving.touch();
    return path;
  }

  /** Once this resolves, the engine has the draft as it is drawn. */
  settled(): Promise<void> {
    return this.#closed ? this.#inTurn(async () => {}) : this.#ask(async () => {});
  }

  /** Brings `checked` up to date now. */
  check(): Promise<void> {
    return this.#ask(async () => {
      this.checked.value = await run({ type: "check_draft", draft: this.id }, "checked");
    }).catch((error) => console.warn("The draft could not be checked.", error));
  }

  async exportWorld(type: "export_draft" | "export_unchecked" = "export_draft") {
    const file = await this.#ask(() => run({ type, draft: this.id }, "file"));
    download(file.name, file.data);
    await this.noteExport();
  }

  async noteExport() {
    await this.saving.flush();
    await noteDraftExported(this.id).catch((error) => console.warn("The date was not stored.", error));
  }

  /** The problems at exactly this field. */
  problemsAt(path: Path) {
    return this.#byField.value.get(keyOf(path)) ?? [];
  }

  /** The worst of the problems at or inside a place. */
  troubleIn(path: Path): "error" | "warning" | undefined {
    return this.#troubles.value.get(keyOf(path));
  }

  readonly #byField = computed(() => {
    const found = new Map<string, CheckedResult["problems"]>();
    for (const problem of this.problems.value) {
      found.set(keyOf(problem.path), [...(found.get(keyOf(problem.path)) ?? []), problem]);
    }
    return found;
  });

  readonly #troubles = computed(() => {
    const found = new Map<string, "error" | "warning">();
    for (const { path, severity } of this.problems.value) {
      for (let length = 0; length <= path.length; length++) {
        const key = keyOf(path.slice(0, length));
        if (found.get(key) !== "error") found.set(key, severity);
      }
    }
    return found;
  });

  async #change(
    call: EditDraftCall | ProposalCall | { type: "undo_edit" | "redo_edit"; draft: string },
    drawn: SetEdit[],
    onRefused = (reason: string) => toast(reason, "warn"),
  ): Promise<EditedResult | undefined> {
    if (this.readOnly.value)
      return void onRefused("This draft is open in another tab. Take over to edit it.");
    const forget = () => {
      this.#unconfirmed.value = this.#unconfirmed.value.filter((edit) => !drawn.includes(edit));
    };
    this.#unconfirmed.value = [...this.#unconfirmed.value, ...drawn];
    if (drawn.length > 0) this.saving.touch();
    clearTimeout(this.#checkTimer);
    try {
      return await this.#ask(async () => {
        const result = await run(call, "edited");
        this.#formerNames = result.former_names;
        batch(() => {
          this.#confirmed.value = result.patches.reduce(patched, this.#confirmed.value);
          forget();
          for (const { path, rows } of result.patches) if (rows) this.where.follow(path, rows);
          this.history.value = { canUndo: result.can_undo, canRedo: result.can_redo };
          this.offer.value = result.offer;
          // Problems are placed by position, so until the next check they would mark the wrong rows.
          if (result.patches.some((patch) => patch.rows)) {
            const moved = result.patches.filter((patch) => patch.rows).map(({ path }) => `${keyOf(path)}/`);
            const stays = ({ path }: { path: Path }) => !moved.some((list) => keyOf(path).startsWith(list));
            const { problems, stale_names, ...rest } = this.checked.value;
            this.checked.value = {
              ...rest,
              problems: problems.filter(stays),
              stale_names: stale_names.filter(stays),
            };
          }
        });
        return result;
      });
    } catch (error) {
      forget();
      return void onRefused(messageOf(error));
    } finally {
      this.saving.touch();
      this.#checkSoon();
    }
  }

  #contents(world: Data) {
    return { world, assets: this.assets.value, former_names: this.#formerNames };
  }

  #checkSoon(delay = CHECK_MILLISECONDS) {
    clearTimeout(this.#checkTimer);
    if (this.#closed) return;
    this.#checkTimer = setTimeout(() => this.check(), delay);
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Runs a call about the draft, first giving the draft back to a worker that has restarted. */
  #ask<T>(work: () => Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      if (this.#generation !== engine().generation.value) {
        await this.#open({ document: JSON.stringify(this.#contents(this.#confirmed.value)) });
      }
      return work();
    });
  }

  #becomeWriter(mine: boolean) {
    if (this.#closed) return;
    if (mine) return this.#reload(false);
    this.readOnly.value = true;
    void this.saving.flush().then(() => this.#reload());
  }

  /** Reads the draft from storage if that has another version, and only then lets this tab write. */
  #reload(readOnly?: boolean) {
    this.#inTurn(async () => {
      const [entry, stored] = await readDraft(this.id);
      if (this.#closed) return;
      if (!entry) {
        this.status.value = "gone";
        return;
      }
      const writes = !(readOnly ?? this.readOnly.value);
      if (this.status.value !== "open" || entry.serial !== this.saving.serial) {
        const document = (writes && rescued(this.id, entry.serial)) || stored;
        const moved = await this.#open(
          document ? { document } : entry.copies ? { revision: entry.copies } : {},
        );
        this.saving.reset(entry.serial);
        if (writes && !stored) await keepAssets(Object.values(this.assets.value));
        if (writes && (moved || !stored || document !== stored)) this.saving.touch();
      }
      this.readOnly.value = !writes;
      this.status.value = "open";
      this.#checkSoon(0);
    }).catch((error) => {
      this.status.value = { failure: messageOf(error) };
    });
  }

  async #open(source: { document?: string; revision?: string }): Promise<number> {
    const call = { type: "open_draft", draft: this.id, ...source } as const;
    const { world, assets, former_names, moved } = await run(call, "draft");
    this.#formerNames = former_names;
    this.#generation = engine().generation.value;
    batch(() => {
      this.#confirmed.value = world as Data;
      this.assets.value = assets;
      this.history.value = { canUndo: false, canRedo: false };
    });
    if (moved) {
      const entries = moved === 1 ? "One Codex entry has" : `${moved} Codex entries have`;
      toast(`Items have their own section. ${entries} moved there.`, "accent");
    }
    return moved;
  }
}

/** A copy's files may be only among the site's, which the next upload replaces. */
async function keepAssets(hashes: string[]) {
  for (const hash of hashes) {
    const url = await loadAsset(hash);
    if (!url) throw new Error("A picture or sound of this world could not be fetched. Go online and reload.");
    await storeContent({}, { [hash]: url });
  }
}
