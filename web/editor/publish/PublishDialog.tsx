import type { Action } from "../../ui/controls/Actions";
import { Button } from "../../ui/controls/Button";
import { Notice } from "../../ui/display/Notice";
import { Progress } from "../../ui/display/Progress";
import { Section } from "../../ui/display/Section";
import { Dialog } from "../../ui/overlays/Dialog";
import { counted, useFindings } from "../bench/findings";
import { ProblemList } from "../bench/ProblemList";
import { showBench } from "../bench/showBench";
import { useDraft } from "../draft/useDraft";
import { exportWorld } from "../frame/exporting";
import { SiteDownload } from "./SiteDownload";
import { SiteFace } from "./SiteFace";
import "./PublishDialog.css";

const ERRORS_LISTED = 5;

/** The two ways to hand a world to others, or else the errors that stand in the way. */
export function PublishDialog({ onClose }: { onClose: () => void }) {
  const draft = useDraft();
  const { checking, errors, warnings } = useFindings();
  const blocked = errors.length > 0;
  const review: Action = {
    label: "Open the Test Bench",
    run: () => {
      onClose();
      showBench(draft, "Problems");
    },
  };
  return (
    <Dialog title="Publish your world" onClose={onClose}>
      <div class="stack publish">
        <SiteFace />
        {checking && blocked && <Progress label="Checking the world…" />}
        {blocked && (
          <>
            <Notice
              tone="bad"
              title={`Mend ${counted(errors.length, "error")} before publishing`}
              actions={[errors.length > ERRORS_LISTED && review]}
            />
            <ProblemList label="Errors" problems={errors.slice(0, ERRORS_LISTED)} onGo={onClose} />
          </>
        )}
        {!blocked && warnings.length > 0 && (
          <Notice tone="warn" title={counted(warnings.length, "warning")} actions={[review]}>
            You can publish all the same.
          </Notice>
        )}
        <Section title="As a site">
          <SiteDownload blocked={blocked} />
        </Section>
        <Section title="As a world file">
          <div class="publish-way">
            <p class="muted">
              Opens in any Lanternfall library, to play or to edit. It is also your backup, so it keeps your
              author notes, which a site leaves out.
            </p>
            <Button icon="download" disabled={blocked} onClick={() => exportWorld(draft)}>
              Export .world
            </Button>
          </div>
        </Section>
      </div>
    </Dialog>
  );
}
