import { useState } from "preact/hooks";
import type { AdditionView } from "../../generated/protocol";
import { unsent } from "../../platform/storage/unsent";
import { useQuery } from "../../ui/behaviour/useQuery";
import { useSlot } from "../../ui/behaviour/useSlot";
import { Segmented } from "../../ui/controls/Segmented";
import { SelectField } from "../../ui/controls/SelectField";
import { TextField } from "../../ui/controls/TextField";
import { Notice } from "../../ui/display/Notice";
import { EngineProgress } from "../EngineProgress";
import { usePlay } from "../play/usePlay";
import { CorrectionDialog, type Outcomes } from "./CorrectionDialog";
import { kindOf } from "./kinds";

const CHANGES = [
  { value: "edit", label: "Rename or edit" },
  { value: "merge", label: "Merge" },
  { value: "delete", label: "Delete" },
] as const;

const ACTIONS = { edit: "Save", merge: "Merge", delete: "Delete" };

const room = (text: string, longest: number) =>
  `${text.length.toLocaleString("en-GB")} of ${longest.toLocaleString("en-GB")} characters`;

/** Renames, edits, merges or deletes something that the story added. */
export function AdditionForm({ made, ...outcomes }: Outcomes & { made: AdditionView }) {
  const { playthrough } = usePlay();
  const keptName = unsent<string>(playthrough.id, `correction/${made.id}/name`);
  const keptText = unsent<string>(playthrough.id, `correction/${made.id}/text`);
  const [name, setName] = useSlot(keptName, made.name);
  const [text, setText] = useSlot(keptText, made.text);
  const [change, setChange] = useState<keyof typeof ACTIONS>("edit");
  const [into, setInto] = useState("");
  const kind = kindOf(made);
  const edited = text !== made.text;
  const fields = {
    edit: name.trim() !== "" && (edited || name.trim() !== made.name) && { name, ...(edited && { text }) },
    merge: into !== "" && { into },
    delete: {},
  }[change];
  return (
    <CorrectionDialog
      {...outcomes}
      title={`Correct ${made.name}`}
      action={ACTIONS[change]}
      danger={change === "delete"}
      line={`Correction: ${made.name}`}
      command={fields && { do: "correct", addition: made.id, change, ...fields }}
      kept={[keptName, keptText]}
    >
      <Segmented label="What to do" value={change} options={CHANGES} onValue={setChange} />
      {change === "edit" && (
        <>
          <TextField label="Name" hint={room(name, made.longest_name)} value={name} onValue={setName} />
          <TextField
            label={kind.text}
            rows={4}
            hint={room(text, made.longest_text)}
            value={text}
            onValue={setText}
          />
        </>
      )}
      {change === "merge" && <MergeField made={made} into={into} onValue={setInto} />}
      {change === "delete" && <p>{kind.deleting} Undo takes this back.</p>}
    </CorrectionDialog>
  );
}

function MergeField({
  made,
  into,
  onValue,
}: {
  made: AdditionView;
  into: string;
  onValue: (id: string) => void;
}) {
  const { playthrough } = usePlay();
  const ask = () => playthrough.ask({ type: "merge_targets", addition: made.id }, "merge_targets");
  const { answer, failure } = useQuery(ask, [made.id]);
  if (failure) return <Notice tone="bad">{failure}</Notice>;
  if (!answer) return <EngineProgress label="Loading…" />;
  if (answer.targets.length === 0) return <p>There is nothing of the same kind to merge this with.</p>;
  return (
    <SelectField
      label="Merge into"
      hint="If the story has recorded the same thing twice, choose the one to keep."
      value={into}
      options={[
        { value: "", label: "Choose…" },
        ...answer.targets.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      onValue={onValue}
    />
  );
}
