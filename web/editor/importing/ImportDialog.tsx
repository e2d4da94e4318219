import { useState } from "preact/hooks";
import { draftName, drafts } from "../../platform/storage/drafts";
import { EngineProgress } from "../../player/EngineProgress";
import type { ForeignFile } from "../../player/library/opening";
import { foreignFile } from "../../player/library/opening";
import { useQuery } from "../../ui/behaviour/useQuery";
import type { Action } from "../../ui/controls/Actions";
import { SelectField } from "../../ui/controls/SelectField";
import { TextField } from "../../ui/controls/TextField";
import { Chip } from "../../ui/display/Chip";
import { Lines } from "../../ui/display/Lines";
import { Notice } from "../../ui/display/Notice";
import { Section } from "../../ui/display/Section";
import { Dialog } from "../../ui/overlays/Dialog";
import { messageOf, toast } from "../../ui/overlays/toast";
import { importAndPlay, importAsNew, importInto, previewMerge, shownDraft } from "./importing";
import "../../player/library/FileReportDialog.css";

const NOUNS: Record<string, [string, string]> = {
  lore: ["lore entry", "lore entries"],
  entities: ["character", "characters"],
  items: ["item", "items"],
  locations: ["place", "places"],
  stats: ["stat", "stats"],
};
const MOST_NOTES = 200;

/** What another tool's file would become, before anything is stored. */
export function ImportDialog({ file }: { file: ForeignFile }) {
  const onClose = () => (foreignFile.value = undefined);
  const { format, title, author, counts } = file.preview;
  const [target, setTarget] = useState(shownDraft.peek()?.id ?? "");
  const [newTitle, setNewTitle] = useState(title);
  const [working, setWorking] = useState(false);
  const [refusal, setRefusal] = useState("");
  const compare = async () => ({ into: target, report: await previewMerge(target, file) });
  const merge = useQuery(target !== "" && compare, [target]);
  const report = target ? merge.answer?.into === target && merge.answer.report : file.preview;
  const failure = refusal || merge.failure;
  const kept = Object.entries(counts).filter(([, count]) => count > 0);

  async function finish(work: () => Promise<void>) {
    setWorking(true);
    try {
      await work();
      toast(`Imported “${(!target && newTitle.trim()) || title}”.`);
      onClose();
    } catch (error) {
      setRefusal(messageOf(error));
      setWorking(false);
    }
  }

  const actions: Action[] = [
    { label: "Cancel", variant: "quiet", run: onClose, disabled: working },
    !target && {
      label: "Play now",
      run: () => finish(() => importAndPlay(file, newTitle)),
      disabled: working,
    },
    {
      label: "Import",
      variant: "primary",
      run: () => finish(() => (target ? importInto(target, file) : importAsNew(file, newTitle))),
      disabled: working || !(report || failure),
    },
  ];
  return (
    <Dialog title={`Import “${title}”`} onClose={onClose} actions={actions} wide>
      <div class="stack">
        <p class="muted">
          This is {format}
          {author && (
            <>
              , by <bdi>{author}</bdi>
            </>
          )}
          . Nothing in it is run or fetched.
        </p>
        {drafts.value.length > 0 && (
          <SelectField
            label="Put it in"
            value={target}
            onValue={setTarget}
            options={[
              { value: "", label: "A new world" },
              ...drafts.value.map((draft) => ({ value: draft.id, label: draftName(draft) })),
            ]}
          />
        )}
        {!target && (
          <TextField
            label="Title"
            hint="“Play now” puts it on your shelf and sets up a journey. “Import” opens it in the editor."
            value={newTitle}
            onValue={setNewTitle}
          />
        )}
        {working && <EngineProgress label="Importing…" />}
        {failure && <Notice tone="bad">{failure}</Notice>}
        <Section title="Kept">
          <div class="cluster">
            {kept.map(([kind, count]) => (
              <Chip key={kind} tone="good">
                {count} {NOUNS[kind]?.[count === 1 ? 0 : 1]}
              </Chip>
            ))}
            {kept.length === 0 && <p>It has no entries that can be used.</p>}
          </div>
        </Section>
        {!report && !failure && <EngineProgress label="Comparing it with the draft…" />}
        {report && <Notes title="Changed" notes={report.changed} />}
        {report && <Notes title="Dropped" notes={report.dropped} />}
      </div>
    </Dialog>
  );
}

function Notes({ title, notes }: { title: string; notes: string[] }) {
  if (notes.length === 0) return null;
  const more = notes.length > MOST_NOTES ? [`…and ${notes.length - MOST_NOTES} more.`] : [];
  return (
    <Section title={title}>
      <Lines class="file-problems" lines={[...notes.slice(0, MOST_NOTES), ...more]} />
    </Section>
  );
}
