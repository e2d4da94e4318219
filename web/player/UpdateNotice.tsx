import { useState } from "preact/hooks";
import { applyUpdate, updateReady } from "../platform/offline/offline";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";

/** Offers a newer version of the site once it has been downloaded. The page never reloads unasked. */
export function UpdateNotice() {
  const [putOff, setPutOff] = useState(false);
  if (!updateReady.value || putOff) return null;
  const actions = (
    <>
      <Button size="small" variant="primary" onClick={applyUpdate}>
        Update now
      </Button>
      <Button size="small" variant="quiet" onClick={() => setPutOff(true)}>
        Later
      </Button>
    </>
  );
  return (
    <Notice tone="accent" title="An update is ready" actions={actions}>
      It takes a moment, and your journeys stay as they are.
    </Notice>
  );
}
