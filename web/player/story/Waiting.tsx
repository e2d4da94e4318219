import { engineStatus } from "../../platform/engine/engine";
import { asGuest } from "../../platform/kiosk";
import { modelActivity } from "../../platform/local-model/choice";
import { Progress } from "../../ui/display/Progress";
import { EngineProgress } from "../EngineProgress";
import { usePlay } from "../play/usePlay";
import "./Waiting.css";

const STEPS = {
  interpret: "Weighing what you did…",
  narrate: "The storyteller is writing…",
  record: "Noting what changed…",
  remember: "Summing up the story so far…",
};

/** Why the story has not moved on yet. */
export function Waiting() {
  const { playthrough, screen } = usePlay();
  const step = playthrough.step.value;
  const wanted = playthrough.changing.value || (screen.pending && !playthrough.idle.value);
  return (
    <div class="waiting" role="status">
      {wanted && !asGuest && engineStatus.value.phase === "starting" && <EngineProgress />}
      {step && !modelActivity.value && (
        <p>
          <span class="waiting-flame" />
          {playthrough.pause.value || STEPS[step]}
        </p>
      )}
      {step && modelActivity.value && <Progress {...modelActivity.value} />}
    </div>
  );
}
