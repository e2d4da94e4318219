import { storageKind } from "../../platform/storage/database";
import { Notice } from "../../ui/display/Notice";
import { useDraft } from "../draft/useDraft";
import { exportWorld } from "./exporting";

/** What holds for the whole draft, whichever page is open. */
export function EditorNotices() {
  const draft = useDraft();
  const offer = draft.offer.value;
  const failure =
    storageKind.value === "disk"
      ? draft.saving.failure.value
      : "This browser does not let the site store anything.";

  const decline = () => {
    draft.offer.value = null;
  };
  return (
    <div class="editor-notices">
      {draft.readOnly.value && (
        <Notice
          tone="warn"
          title="This draft is open in another tab"
          actions={[{ label: "Take over", run: () => draft.takeOver() }]}
        >
          You can read it here, or take over to edit it.
        </Notice>
      )}
      {failure && (
        <Notice
          tone="bad"
          title="Your changes are not being kept"
          actions={[{ label: "Export as .world", run: () => exportWorld(draft) }]}
        >
          {failure} Export the world before you close this page.
        </Notice>
      )}
      {offer && (
        <Notice
          tone="accent"
          actions={[
            { label: offer.action, run: () => draft.apply(offer.edit) },
            { label: "Not now", variant: "quiet", run: decline },
          ]}
        >
          {offer.text}
        </Notice>
      )}
    </div>
  );
}
