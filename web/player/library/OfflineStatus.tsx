import { engineStatus } from "../../platform/engine/engine";
import { offline, startOffline } from "../../platform/offline/offline";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/display/Icon";
import { Progress } from "../../ui/display/Progress";
import { EngineProgress } from "../EngineProgress";
import "./OfflineStatus.css";

/** One line that follows the site from starting up to being usable with no connection. */
export function OfflineStatus() {
  return (
    <div class="offline-status small-note">
      {engineStatus.value.phase === "ready" ? saving() : <EngineProgress />}
    </div>
  );
}

function saving() {
  const status = offline.value;
  switch (status.phase) {
    case "waiting":
    case "saving":
      return (
        <Progress
          label="Saving for offline use…"
          fraction={"progress" in status ? status.progress : undefined}
        />
      );
    case "ready":
      return (
        <p role="status">
          <Icon name="check" /> Ready to play offline
        </p>
      );
    case "unavailable":
      return <p>Not available offline here</p>;
    case "failed":
      return (
        <p role="status">
          Not saved for offline use. {status.message}{" "}
          <Button size="small" onClick={() => startOffline()}>
            Try again
          </Button>
        </p>
      );
  }
}
