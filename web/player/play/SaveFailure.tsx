import { download } from "../../platform/download";
import type { Action } from "../../ui/controls/Actions";
import { Notice } from "../../ui/display/Notice";
import { reportingFailure } from "../../ui/overlays/toast";
import type { Playthrough } from "./playthrough";
import { usePlay } from "./usePlay";

const CLEARED = "This browser’s storage was cleared";

/** Why the journey is not saved, and the ways to keep it. */
export function SaveFailure({
  playthrough,
  exportButton,
}: {
  playthrough: Playthrough;
  exportButton: Action;
}) {
  const play = usePlay();
  const { order } = play;
  const failure = playthrough.saveFailure.value;
  if (!failure) return null;

  if (failure.cause !== "cleared") {
    const full = failure.cause === "full";
    return (
      <Notice
        tone="bad"
        title={full ? "This browser’s storage is full" : "The browser would not store this turn"}
        actions={[exportButton, { label: "Save again", run: () => order({ type: "save" }) }]}
      >
        Your latest turns are only on this page. Export the journey to keep them
        {full ? ", or delete another to make room." : `. (${failure.detail})`}
      </Notice>
    );
  }
  if (playthrough.spare.copy) {
    const saveAnew = () => reportingFailure(() => playthrough.saveAnew());
    return (
      <Notice tone="bad" title={CLEARED} actions={[exportButton, { label: "Save anew", run: saveAnew }]}>
        This page still has the whole journey, but only until it closes. Save it anew, or export it.
      </Notice>
    );
  }
  const keepPassages = () => {
    const text = play.screen.passages.flatMap(({ input, text }) => (input ? [`> ${input}`, text] : [text]));
    download("Latest passages.txt", new TextEncoder().encode(text.join("\n\n")));
  };
  const keep: Action = { label: "Keep the latest passages", run: keepPassages };
  return (
    <Notice tone="bad" title={CLEARED} actions={[keep]}>
      It happened before this page had read the whole journey, so only the latest passages are left. To play
      on, import an export of it.
    </Notice>
  );
}
