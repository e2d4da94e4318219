import { Button } from "../../ui/controls/Button";
import { usePlay } from "../play/usePlay";
import { PlayerLine } from "./PlayerLine";
import "./WaitingLines.css";

const UNTIL = {
  roll: "Waiting for the roll",
  record: "Waiting until the last turn’s changes are recorded",
  turn: "Waiting until the turn above is told or discarded",
};

/** Lines that were sent and have not been played yet. */
export function WaitingLines() {
  const { playthrough } = usePlay();
  const pausedAt = playthrough.pausedAt.value;
  return (
    <>
      {playthrough.waitingLines.value.map((line, index) => (
        <article key={line.ticket} class="turn turn-waiting">
          {pausedAt && index === 0 && (
            <p class="muted">
              {
                UNTIL[
                  pausedAt === "held line"
                    ? "record"
                    : pausedAt === "roll" || pausedAt === "record"
                      ? pausedAt
                      : "turn"
                ]
              }
            </p>
          )}
          <PlayerLine text={line.call.text}>
            {!line.started && (
              <Button
                size="small"
                variant="quiet"
                icon="undo"
                aria-label={`Take back: ${line.call.text}`}
                onClick={() => playthrough.takeBack(line)}
              >
                Take back
              </Button>
            )}
          </PlayerLine>
        </article>
      ))}
    </>
  );
}
