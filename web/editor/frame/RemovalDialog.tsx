import { useEffect, useState } from "preact/hooks";
import { Segmented } from "../../ui/controls/Segmented";
import { Lines } from "../../ui/display/Lines";
import { Dialog } from "../../ui/overlays/Dialog";
import { openRemoval } from "../draft/removal";
import { useDraft } from "../draft/useDraft";

const WAYS = [
  { value: "remove", label: "Remove everywhere" },
  { value: "keep", label: "Keep as plain item" },
] as const;

/** Says what a delete will change. It never stands in the way. */
export function RemovalDialog() {
  const draft = useDraft();
  const [keep, setKeep] = useState(false);
  const close = () => {
    openRemoval.value = undefined;
    setKeep(false);
  };
  useEffect(() => close, []);
  if (!openRemoval.value) return null;
  const { path, name, removal } = openRemoval.value;
  const remove = () => {
    close();
    void draft.apply({ op: "remove", path, keep });
  };
  return (
    <Dialog
      title={`Delete “${name}”?`}
      onClose={close}
      actions={[
        { label: "Cancel", run: close },
        { label: "Delete", variant: "danger", run: remove },
      ]}
    >
      <div class="stack">
        {removal.changes_if_kept && (
          <Segmented
            label="Where it is named"
            value={keep ? "keep" : "remove"}
            options={WAYS}
            onValue={(way) => setKeep(way === "keep")}
          />
        )}
        <Lines class="removal-changes" lines={(keep && removal.changes_if_kept) || removal.changes} />
        <p class="muted">One Undo brings it all back.</p>
      </div>
    </Dialog>
  );
}
