import { hasModel, NoModel, storytellerSettings } from "../../player/settings/NoModel";
import { storytellerName } from "../../player/storytellerName";
import type { Action } from "../../ui/controls/Actions";
import { Button } from "../../ui/controls/Button";
import { TextField } from "../../ui/controls/TextField";
import { Notice } from "../../ui/display/Notice";
import { Progress } from "../../ui/display/Progress";
import { Dialog } from "../../ui/overlays/Dialog";
import { useDraft } from "../draft/useDraft";
import { assistantOf } from "./assistant";
import { ReviewDialog } from "./ReviewDialog";

/** By the list that is open. */
const EXAMPLES: Record<string, string[]> = {
  locations: [
    "Make every noun here into scenery to look at",
    "Hide something here, with a clue",
    "Describe the places that have no description",
  ],
  entities: ["Give them three more topics", "Have them ask for a favour, and reward it"],
  items: ["Add other names for this", "Give this a use in a puzzle"],
  objectives: ["Write hints for this, from gentle to plain"],
};
const ANYWHERE = ["Add somebody who wants something", "Add another ending, and a way to reach it"];
const FOR_AN_ACTION = "Add other ways to type this action";

/** Takes a request in words, and then shows what the model proposes. */
export function AskDialog() {
  const draft = useDraft();
  const assistant = assistantOf(draft);
  const { request, about, waiting, failure, answer } = assistant;
  const close = () => (assistant.shown.value = false);
  if (answer.value) return <ReviewDialog onClose={close} />;
  const meant = assistant.meant();
  const ready = hasModel() && !waiting.value && request.value.trim() !== "";
  const examples = [
    ...(about.value.includes("actions") && meant ? [FOR_AN_ACTION] : []),
    ...((meant && EXAMPLES[String(about.value[0])]) || ANYWHERE),
  ];
  const action: Action = waiting.value
    ? { label: "Stop", icon: "stop", run: () => assistant.stop() }
    : {
        label: "Propose edits",
        variant: "primary",
        icon: "spark",
        disabled: !ready,
        run: () => assistant.ask(),
      };
  return (
    <Dialog title="Ask for a change" onClose={close} actions={[action]} wide>
      <div class="stack">
        {!hasModel() && <NoModel>A change in words is written by a model.</NoModel>}
        <TextField
          label="What should change?"
          hint={meant ? `“This” and “here” mean ${meant}.` : undefined}
          rows={3}
          maxLength={2000}
          autofocus
          disabled={waiting.value !== ""}
          value={request.value}
          onValue={(text) => (request.value = text)}
        />
        {waiting.value ? (
          <>
            <Progress label={waiting.value} />
            <p class="small-note">You can close this and go on editing meanwhile.</p>
          </>
        ) : (
          <div class="cluster">
            {examples.map((example) => (
              <Button key={example} size="small" onClick={() => (request.value = example)}>
                {example}
              </Button>
            ))}
          </div>
        )}
        {failure.value && (
          <Notice tone="bad" title="Nothing was changed" actions={[storytellerSettings]}>
            {failure.value}
          </Notice>
        )}
        {hasModel() && (
          <p class="small-note">
            Parts of this draft are sent to {storytellerName()}, but never your notes or scripts. Nothing
            changes until you accept it.
          </p>
        )}
      </div>
    </Dialog>
  );
}
