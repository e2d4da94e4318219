import { CallFailed } from "../../platform/engine/engine";
import { confirm } from "../../ui/overlays/questions";
import { messageOf, reportingFailure, toast } from "../../ui/overlays/toast";
import type { DraftSession } from "../draft/session";

const EXPORTED = "Exported. The file is your backup, so any author notes are in it.";

/** Downloads the draft as a `.world` file. If it has errors, goes to the first and asks. */
export async function exportWorld(draft: DraftSession): Promise<void> {
  try {
    await draft.exportWorld();
    toast(EXPORTED);
  } catch (error) {
    if (error instanceof CallFailed) await draft.check();
    const errors = draft.problems.value.filter(({ severity }) => severity === "error");
    if (!errors[0]) return toast(messageOf(error), "bad");
    draft.goTo(errors[0].path);
    const anyway = await confirm({
      title: errors.length === 1 ? "This world has an error" : `This world has ${errors.length} errors`,
      text: `${errors[0].cause} Cancel to mend it here. Exported as it is, the file keeps your work, but it opens only once the world.json inside has been mended by hand.`,
      action: "Export anyway",
    });
    if (anyway) await reportingFailure(() => draft.exportWorld("export_unchecked"));
    else draft.goTo(errors[0].path);
  }
}
