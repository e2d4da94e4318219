import { engine, engineStatus } from "../platform/engine/engine";
import { visiting } from "../platform/kiosk";
import { localModel } from "../platform/local-model/choice";
import { applyUpdate, updateReady } from "../platform/offline/offline";
import { site } from "../platform/site";
import { storageCleared, storageKind } from "../platform/storage/database";
import { lazy } from "../ui/behaviour/lazy";
import type { Action } from "../ui/controls/Actions";
import { Notice } from "../ui/display/Notice";

const ModelOffer = lazy(async () => (await import("./settings/ModelOffer")).ModelOffer);

/** What concerns the site as a whole, whichever screen is showing. `ifUnsaved` is a way to rescue the work in hand. */
export function SiteNotices({ ifUnsaved }: { ifUnsaved?: Action }) {
  const status = engineStatus.value;
  const storage = visiting() ? undefined : storageKind.value;
  const { gguf } = site();
  const { model, declined } = localModel.current.value;
  const reload = () => (updateReady.value ? applyUpdate() : location.reload());
  return (
    <>
      {status.phase === "failed" && (
        <Notice
          tone="bad"
          title="Nothing can be played just now"
          actions={[{ label: "Try again", run: () => engine().restart() }]}
        >
          {status.message} Check your connection, and that your browser is up to date.
        </Notice>
      )}
      {storage === "memory" && (
        <Notice tone="warn" title="This browser is not letting the site save" actions={[ifUnsaved]}>
          You can play, but a journey lasts only until this page closes. Export it to keep it.
        </Notice>
      )}
      {storage && storageCleared.value && !ifUnsaved && (
        <Notice
          tone="warn"
          title="This browser’s storage was cleared"
          actions={[{ label: "Dismiss", run: () => (storageCleared.value = false) }]}
        >
          The journeys, drafts and worlds that it held are gone, but for any that was open on this page. Files
          that you exported can be brought back in.
        </Notice>
      )}
      {storage === "outdated" && (
        <Notice
          tone="warn"
          title="Your journeys have moved to a newer version of this site"
          actions={[{ label: "Reload", run: reload }]}
        >
          This page can no longer save. Reload to carry on.
        </Notice>
      )}
      {gguf && !visiting() && !model && !declined && <ModelOffer gguf={gguf} />}
    </>
  );
}
