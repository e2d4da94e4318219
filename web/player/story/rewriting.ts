/** Changing a turn that has been told. Each change is a new version, so the old one is never lost. */
import type { PassageView } from "../../generated/protocol";
import { unsent } from "../../platform/storage/unsent";
import { askForText, confirm, openQuestion } from "../../ui/overlays/questions";
import { reportingFailure } from "../../ui/overlays/toast";
import type { Play } from "../play/usePlay";

const KEPT = "This makes a new version of the turn. The old one, and all that followed it, is kept.";

const DIALOGS = {
  edit_passage: { title: "Edit this passage", action: "Save", label: "Passage", rows: 12 },
  resend: { title: "Do something else", action: "Play it", label: "Your action", rows: 2 },
};

interface Rewriting {
  type: keyof typeof DIALOGS;
  turn: number;
  before: string;
}

const openDialog = ({ playthrough }: Play) => unsent<Rewriting>(playthrough.id, "rewriting");

export function editPassage(play: Play, { turn, text }: PassageView) {
  return rewrite(play, { type: "edit_passage", turn, before: text });
}

export function editAction(play: Play, { turn, input }: PassageView) {
  return rewrite(play, { type: "resend", turn, before: input ?? "" });
}

/** Opens the dialog again that was open when the page went. */
export function resumeRewriting(play: Play) {
  const left = openDialog(play).read();
  if (left && !openQuestion.value) void rewrite(play, left);
}

async function rewrite(play: Play, { type, turn, before }: Rewriting) {
  const { title, action, ...field } = DIALOGS[type];
  const kept = unsent<string>(play.playthrough.id, `${type}/${turn}`);
  openDialog(play).write({ type, turn, before });
  const text = await askForText({ title, text: KEPT, action, entry: { ...field, value: before, kept } });
  openDialog(play).write(undefined);
  if (!text) return;
  await reportingFailure(async () => {
    if (type === "resend" || text !== before) await play.playthrough.order({ type, turn, text });
    kept.write(undefined);
  });
}

export async function deleteVersion({ order }: Play, { turn }: PassageView) {
  const text = "Every turn that was played after it goes too. The other versions stay as they are.";
  if (await confirm({ title: "Delete this version?", text, action: "Delete", danger: true })) {
    await order({ type: "delete_version", turn });
  }
}
