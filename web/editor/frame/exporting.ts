import { CallFailed } from "../../platform/engine/engine";
import { messageOf, toast } from "../../ui/toast";
import type { DraftSession } from "../draft/session";

/** Downloads the draft as a `.world` file, or else goes to the first error that prevents it. */
export async function exportWorld(draft: DraftSession): Promise<void> {
  try {
    await draft.exportWorld();
  } catch (error) {
    if (error instanceof CallFailed) await draft.check();
    const errors = draft.problems.value.filter(({ severity }) => severity === "error");
    if (!errors[0]) return toast(messageOf(error), "bad");
    toast(
      `Mend ${errors.length === 1 ? "this error" : `${errors.length} errors`} first. ${errors[0].cause}`,
      "warn",
    );
    draft.goTo(errors[0].path);
  }
}
