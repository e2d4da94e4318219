/** A journey as a file to keep. */
import { download } from "../../platform/download";
import { engineStatus } from "../../platform/engine/engine";
import { noteExport } from "../../platform/storage/journeys";
import { reportingFailure, toast } from "../../ui/overlays/toast";
import { withJourney } from "./playthroughs";

export function exportJourney(id: string): Promise<void> {
  return reportingFailure(async () => {
    await exportFile(id, "export_journey");
    // The file is out even if storage is too full to note it.
    await noteExport(id).catch(() => {});
  });
}

export function exportStory(id: string): Promise<void> {
  return reportingFailure(() => exportFile(id, "export_story"));
}

async function exportFile(id: string, type: "export_journey" | "export_story") {
  if (engineStatus.value.phase === "starting")
    toast("The file will be ready once the engine has started.", "neutral");
  const file = await withJourney(id, (playthrough) => playthrough.ask({ type }, "file"));
  download(file.name, file.data);
  toast(`Exported “${file.name}”.`);
}
