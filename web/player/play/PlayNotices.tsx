import { visiting } from "../../platform/kiosk";
import type { Action } from "../../ui/controls/Actions";
import { Notice } from "../../ui/display/Notice";
import { EditionNotice } from "../edition/EditionNotice";
import { SiteNotices } from "../SiteNotices";
import { UpdateNotice } from "../UpdateNotice";
import { MovedNotice } from "../watch/MovedNotice";
import { exportJourney } from "./exports";
import type { Playthrough } from "./playthrough";
import { SaveFailure } from "./SaveFailure";

/** Whatever stands between the player and a safely saved journey, just above the text box. */
export function PlayNotices({ playthrough }: { playthrough: Playthrough }) {
  const failure = playthrough.saveFailure.value;
  const { restarted } = playthrough;
  const exportButton: Action = {
    label: "Export journey",
    variant: "primary",
    run: () => exportJourney(playthrough.id),
  };
  return (
    <>
      <SiteNotices ifUnsaved={exportButton} />
      {playthrough.idle.value && !failure && !visiting() && <UpdateNotice />}
      {!failure && !visiting() && <EditionNotice />}
      <MovedNotice />
      {playthrough.writer.value === "another tab" && (
        <Notice
          tone="warn"
          title="This journey is open in another tab"
          actions={[{ label: "Take over", variant: "primary", run: () => playthrough.takeOver() }]}
        >
          You can read along here. Only one tab can play at a time.
        </Notice>
      )}
      <SaveFailure playthrough={playthrough} exportButton={exportButton} />
      {restarted.value && !visiting() && (
        <Notice
          tone="warn"
          title="The engine stopped and has been restarted"
          actions={[{ label: "Dismiss", run: () => (restarted.value = false) }]}
        >
          The journey is back at its last save.
        </Notice>
      )}
    </>
  );
}
