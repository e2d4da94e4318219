/** Changing a turn that has been told. Each change is a new version, so the old one is never lost. */
import type { Passage } from "../../generated/protocol";
import { askForText, confirm } from "../../ui/questions";
import type { Play } from "../play/usePlay";

const KEPT = "This makes a new version of the turn. The old one, and all that followed it, is kept.";

export async function editPassage({ order }: Play, { turn, text: before }: Passage) {
  const entry = { label: "Passage", value: before, rows: 12 };
  const text = await askForText({ title: "Edit this passage", text: KEPT, action: "Save", entry });
  if (text && text !== before) await order({ type: "edit_passage", turn, text });
}

export async function editAction({ order }: Play, { turn, input }: Passage) {
  const entry = { label: "Your action", value: input ?? "", rows: 2 };
  const text = await askForText({ title: "Do something else", text: KEPT, action: "Play it", entry });
  if (text) await order({ type: "resend", turn, text });
}

export async function deleteVersion({ order }: Play, { turn }: Passage) {
  const text = "Every turn that was played after it goes too. The other versions stay as they are.";
  if (await confirm({ title: "Delete this version?", text, action: "Delete", danger: true })) {
    await order({ type: "delete_version", turn });
  }
}
