import type { JobResult } from "../../generated/protocol";
import { describeUsage } from "../../player/inspector/describeUsage";
import { writingWorld } from "../../player/library/worldInHand";
import { hasModel, NoModel, storytellerSettings } from "../../player/settings/NoModel";
import { type Action, Actions } from "../../ui/controls/Actions";
import { Notice } from "../../ui/display/Notice";
import { Progress } from "../../ui/display/Progress";
import { confirm } from "../../ui/overlays/questions";
import { describeEstimate } from "./WholeWorld";
import { discardWriting, failure, pause, resumeWriting, stopWriting } from "./writing";

/** How far the writing has got, which gives nothing of the story away. */
export function WritingProgress({ idea, standing }: { idea: string; standing: Omit<JobResult, "type"> }) {
  const { title, doing, done, total, written, usage } = standing;
  const running = writingWorld.value;
  const able = hasModel() || written;
  const step = `${done} of ${total} parts written`;
  const actions: Action[] = running
    ? [{ label: "Stop", icon: "stop", disabled: written, run: stopWriting }]
    : [
        { label: "Resume", variant: "primary", icon: "play", disabled: !able, run: resumeWriting },
        { label: "Discard", run: offerDiscard },
      ];
  return (
    <>
      <div class="stack">
        <h2 dir="auto">{title || "Your world"}</h2>
        {idea && (
          <p class="muted" dir="auto">
            {idea}
          </p>
        )}
      </div>
      <Progress
        label={running ? `${pause.value || `${doing}…`} (${step})` : `Paused, with ${step}`}
        fraction={done / (total + 1)}
      />
      {!able && !running && <NoModel>It takes a model to write the rest.</NoModel>}
      {failure.value && (
        <Notice tone="bad" title="The writing has stopped" actions={[!written && storytellerSettings]}>
          {failure.value}
        </Notice>
      )}
      <Actions actions={actions} />
      <p class="small-note">
        {usage.calls > 0 && `Tokens so far: ${describeUsage(usage)}. `}
        {!written && `Still to come: ${describeEstimate(standing)}. `}
        Each part is kept as it is written, so you can stop and resume, even with another model.
        {running && " It goes on if you leave this screen, for as long as the tab is open."}
      </p>
    </>
  );
}

async function offerDiscard() {
  const text = "What the model has written so far is lost. Your idea is kept.";
  if (await confirm({ title: "Discard this world?", text, action: "Discard", danger: true }))
    await discardWriting();
}
