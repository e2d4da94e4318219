import { currentConnection, switchTo } from "../../platform/engine/connections";
import { Button } from "../../ui/controls/Button";
import type { SavedConnection } from "./savedConnections";
import "./ConnectionSwitch.css";

/** A button for each connection. Nothing until there is another to switch to. */
export function ConnectionSwitch({ saved }: { saved: SavedConnection[] }) {
  const { id } = currentConnection();
  if (saved.every(({ connection }) => connection.id === id)) return null;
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
    </fieldset>
  );
}
