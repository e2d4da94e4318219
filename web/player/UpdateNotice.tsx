import { signal } from "@preact/signals";
import { applyUpdate, updateReady } from "../platform/offline/offline";
import type { Action } from "../ui/controls/Actions";
import { Notice } from "../ui/display/Notice";

/** Kept outside the notice, which is taken down during every turn. */
const putOff = signal(false);

/** Offers a newer version of the site once it has been downloaded. The page never reloads unasked. */
export function UpdateNotice() {
  if (!updateReady.value || putOff.value) return null;
  const later = () => {
    putOff.value = true;
  };
  const actions: Action[] = [
    { label: "Update now", variant: "primary", run: applyUpdate },
    { label: "Later", variant: "quiet", run: later },
  ];
  return (
    <Notice tone="accent" title="An update is ready" actions={actions}>
      It takes a moment, and your journeys stay as they are.
    </Notice>
  );
}
