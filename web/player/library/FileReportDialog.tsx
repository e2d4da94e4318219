import { Lines } from "../../ui/display/Lines";
import { Notice } from "../../ui/display/Notice";
import { Dialog } from "../../ui/overlays/Dialog";
import type { FileReport } from "./fileStatus";
import { fileReport } from "./fileStatus";
import "./FileReportDialog.css";

/** What was wrong with a file. */
export function FileReportDialog({ report }: { report: FileReport }) {
  const onClose = () => (fileReport.value = undefined);
  const details = report.details.filter((line) => line !== report.message);
  return (
    <Dialog title={report.title} onClose={onClose} wide={details.length > 0}>
      <div class="stack">
        <Notice tone={report.failed ? "bad" : "warn"}>{report.message}</Notice>
        {details.length > 0 && <Lines class="file-problems" lines={details} />}
        {report.failed && <p class="muted">Nothing in your library has changed.</p>}
      </div>
    </Dialog>
  );
}
