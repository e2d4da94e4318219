import { useMemo } from "preact/hooks";
import type { PassageView } from "../../generated/protocol";
import { visiting } from "../../platform/kiosk";
import { Button } from "../../ui/controls/Button";
import { Notice } from "../../ui/display/Notice";
import { LinkedText } from "../codex/LinkedText";
import { RollResult } from "../dice/RollResult";
import { usePlay } from "../play/usePlay";
import { ArrivalPlate } from "./ArrivalPlate";
import { Changes } from "./Changes";
import { KeyRequest } from "./KeyRequest";
import { PassageControls } from "./PassageControls";
import { PlayerLine } from "./PlayerLine";
import "./ToldTurn.css";

interface Props {
  passage: PassageView;
  latest: boolean;
  /** The next turn waits for this one's record, and itself says why that failed. */
  awaited: boolean;
}

/**
 * One finished turn: the player's line, the dice, the passage and what changed. Dozens are on the page,
 * so one is drawn again only if it has changed, and its parts read as little of `usePlay` as they can.
 */
export function ToldTurn({ passage, latest, awaited }: Props) {
  return useMemo(
    () => <Turn passage={passage} latest={latest} awaited={awaited} />,
    [passage, latest, awaited],
  );
}

function Turn({ passage, latest, awaited }: Props) {
  const { order, playthrough } = usePlay();
  // The menu of the latest correction would be empty.
  const bare = passage.correction && latest && passage.versions.length === 1;
  const controls = !visiting() && !bare && <PassageControls passage={passage} latest={latest} />;
  const unrecorded = latest && passage.unrecorded && playthrough.idle.value;
  const notices = awaited && passage.unrecorded ? passage.notices.slice(0, -1) : passage.notices;
  const above = passage.arrival?.html_above ?? "";
  const below = passage.html.slice(above.length);
  return (
    <article
      class={passage.number === 0 ? "turn turn-opening" : passage.correction ? "turn turn-aside" : "turn"}
      data-passed-over={passage.passed_over || undefined}
    >
      {passage.untold.map((line, index) => (
        <PlayerLine key={index} text={line} untold />
      ))}
      {passage.input !== null && (
        <PlayerLine text={passage.input} actor={passage.actor}>
          {controls}
        </PlayerLine>
      )}
      {passage.rolls.map((roll, index) => (
        <RollResult key={index} roll={roll} turn={passage} index={index} />
      ))}
      {above && <LinkedText html={above} />}
      {passage.arrival && passage.number > 0 && <ArrivalPlate arrival={passage.arrival} />}
      {(below || !above) && <LinkedText html={below} />}
      <Changes chips={passage.chips} latest={latest && !visiting() ? passage : undefined} />
      {!visiting() &&
        notices.map((notice) => (
          <Notice key={notice} tone="warn">
            {notice}
          </Notice>
        ))}
      {unrecorded && passage.asks_for_key && !visiting() && (
        <KeyRequest referee={Boolean(passage.at_referee)} onEntered={() => order({ type: "retry_record" })} />
      )}
      {unrecorded && (
        <div class="cluster">
          <Button size="small" icon="refresh" onClick={() => order({ type: "retry_record" })}>
            Record this turn’s changes
          </Button>
          <Button size="small" variant="quiet" onClick={() => order({ type: "skip_record" })}>
            Go on without
          </Button>
        </div>
      )}
      {passage.input === null && !(latest && passage.versions.length === 1) && controls}
    </article>
  );
}
