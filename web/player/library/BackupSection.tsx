import { persistent, storageKind } from "../../platform/storage/database";
import { drafts } from "../../platform/storage/drafts";
import { journeys } from "../../platform/storage/journeys";
import type { Action } from "../../ui/controls/Actions";
import { Button } from "../../ui/controls/Button";
import { FileButton } from "../../ui/controls/FileButton";
import { Notice } from "../../ui/display/Notice";
import { reportingFailure } from "../../ui/overlays/toast";
import { fileProgress } from "./fileStatus";
import { openFile } from "./opening";
import { muchUnexported } from "./unexported";

export function BackupSection() {
  return (
    <section aria-labelledby="backup-heading">
      <div class="library-heading row">
        <h2 id="backup-heading">Backup</h2>
      </div>
      <div class="stack">
        <p class="muted library-about">
          Your journeys, drafts, worlds, personas, prompts and settings live in this browser. A backup holds
          them all in one file, without your API keys. Restoring one adds what is missing here, and replaces
          nothing.
        </p>
        <div class="cluster">
          <Button icon="download" onClick={startBackup}>
            Back up everything
          </Button>
          <FileButton icon="upload" onFile={(file) => openFile(file, "backup")}>
            Restore
          </FileButton>
        </div>
      </div>
    </section>
  );
}

/** Shown only while there is much to lose, and the browser has not promised to keep it. */
export function BackupReminder() {
  const work = muchUnexported(journeys.value, drafts.value);
  if (!work || persistent.value || storageKind.value !== "disk") return null;
  const action: Action = { label: "Back up now", run: startBackup };
  return (
    <Notice actions={[action]}>
      You have {work} that no backup or export holds. This browser may clear its storage if space runs short.
    </Notice>
  );
}

async function startBackup() {
  if (fileProgress.value !== undefined) return;
  fileProgress.value = "Backing up…";
  await reportingFailure(async () => (await import("./backup")).backUp());
  fileProgress.value = undefined;
}
