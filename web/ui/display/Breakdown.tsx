import { Button } from "../controls/Button";
import { messageOf } from "../overlays/toast";
import { EmptyState } from "./EmptyState";

/** The whole page, when it cannot go on. */
export function Breakdown({ error }: { error: unknown }) {
  const restartAtLibrary = () => {
    history.replaceState(null, "", "#/library");
    location.reload();
  };
  const actions = (
    <>
      <Button variant="primary" onClick={() => location.reload()}>
        Reload
      </Button>
      <Button onClick={restartAtLibrary}>Go to the library</Button>
    </>
  );
  return (
    <main>
      <EmptyState wholePage icon="lantern" title="The lantern went out" actions={actions}>
        {messageOf(error)} Your saved journeys are untouched.
      </EmptyState>
    </main>
  );
}
