import type { Action } from "../controls/Actions";
import { messageOf } from "../overlays/toast";
import { EmptyState } from "./EmptyState";

/** The whole page, when it cannot go on. */
export function Breakdown({ error }: { error: unknown }) {
  const restartAtLibrary = () => {
    history.replaceState(null, "", "#/library");
    location.reload();
  };
  const actions: Action[] = [
    { label: "Reload", variant: "primary", run: () => location.reload() },
    { label: "Go to the library", run: restartAtLibrary },
  ];
  return (
    <main>
      <EmptyState wholePage icon="lantern" title="The lantern went out" actions={actions}>
        {messageOf(error)} Your saved journeys are untouched.
      </EmptyState>
    </main>
  );
}
