import { useEffect, useState } from "preact/hooks";
import { lazy } from "../../ui/behaviour/lazy";
import { Icon } from "../../ui/display/Icon";
import { EngineProgress } from "../EngineProgress";
import { FileReportDialog } from "./FileReportDialog";
import { fileProgress, fileReport, restoreReport } from "./fileStatus";
import { foreignFile, openFile } from "./opening";
import "./FileDrop.css";

// biome-ignore lint/style/noRestrictedImports: It is fetched on demand, and only where the site has the editor.
const ImportDialog = lazy(async () => (await import("../../editor/importing/ImportDialog")).ImportDialog);
const RestoreReport = lazy(async () => (await import("./RestoreReport")).RestoreReport);

/** Takes a file dropped anywhere on the page, and shows how opening any file is going. */
export function FileDrop() {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const onDrag = async (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      // Where a field takes files, covering the page would hide it.
      if (event.type !== "drop" && document.querySelector("[data-takes-files]")) return;
      setHovering(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop")
        for (const file of [...event.dataTransfer.files]) await openFile(file, "world");
    };
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) addEventListener(type, onDrag);
    return () => {
      for (const type of types) removeEventListener(type, onDrag);
    };
  }, []);
  return (
    <>
      {hovering && (
        <div class="file-drop">
          <Icon name="download" />
          Drop a file to open it
        </div>
      )}
      {fileProgress.value !== undefined && (
        <div class="raised file-wait">
          <EngineProgress label={fileProgress.value} />
        </div>
      )}
      {foreignFile.value && <ImportDialog key={foreignFile.value} file={foreignFile.value} />}
      {restoreReport.value && <RestoreReport report={restoreReport.value} />}
      {fileReport.value && <FileReportDialog report={fileReport.value} />}
    </>
  );
}
