import { currentConnection, switchTo } from "../../platform/engine/connections";
import { Button } from "../../ui/controls/Button";
import type { SavedConnection } from "./savedConnections";
import "./ConnectionSwitch.css";

/** A button for each connection. Nothing until there is another to switch to. */
export function ConnectionSwitch({ saved }: { saved: SavedConnection[] }) {
  const { id, referee_id } = currentConnection();
  if (saved.every(({ connection }) => connection.id === id)) return null;
  const labelOf = (wanted?: string) => saved.find(({ connection }) => connection.id === wanted)?.label;
  const narrator = labelOf(id);
  const referee = referee_id !== id && labelOf(referee_id);
  return (
    <fieldset class="connection-switch">
      <legend class="field-label">Your connections</legend>
      <div class="cluster">
        {saved.map(({ connection, label }) => (
          <Button
            key={connection.id}
            size="small"
            icon={connection.id === id ? "check" : undefined}
            aria-pressed={connection.id === id}
            onClick={() => switchTo(connection)}
          >
            <bdi>{label}</bdi>
          </Button>
        ))}
      </div>
      {narrator && (
        <p class="field-note">
          <bdi>{narrator}</bdi> tells the story{referee ? ", and " : " and "}
          {referee && (
            <>
              <bdi>{referee}</bdi>{" "}
            </>
          )}
          keeps the books.
        </p>
      )}
    </fieldset>
  );
}
