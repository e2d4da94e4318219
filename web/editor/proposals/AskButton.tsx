import { useEffect } from "preact/hooks";
import { route } from "../../platform/router";
import { lazy } from "../../ui/behaviour/lazy";
import { Button } from "../../ui/controls/Button";
import { narrow } from "../../ui/theme/appearance";
import { useDraft } from "../draft/useDraft";
import { assistantOf } from "./assistant";
import "./AskButton.css";

const AskDialog = lazy(async () => (await import("./AskDialog")).AskDialog);

/** Opens the dialog for a change in words. A phone has no room for the button, and lists it in the menu. */
export function AskButton() {
  const assistant = assistantOf(useDraft());
  useEffect(() => {
    const note = ({ target }: Event) => {
      const path = (target as Element).closest?.<HTMLElement>("main [data-path]")?.dataset.path;
      if (path) assistant.touched = path.split("/").map((step) => (/^\d+$/.test(step) ? Number(step) : step));
    };
    for (const type of ["focusin", "pointerdown"]) addEventListener(type, note);
    return () => {
      for (const type of ["focusin", "pointerdown"]) removeEventListener(type, note);
    };
  }, [assistant]);
  return (
    <>
      {!narrow.value && (
        <Button
          class="ask-button"
          size="small"
          icon={assistant.waiting.value ? "clock" : "spark"}
          variant={assistant.answer.value ? "primary" : "plain"}
          onClick={() => assistant.show()}
        >
          Ask for a change
        </Button>
      )}
      {assistant.shown.value && !route.value.overlay && <AskDialog />}
    </>
  );
}
