import type { PendingView } from "../../generated/protocol";
import { asGuest, visiting } from "../../platform/kiosk";
import { openOverlay } from "../../platform/router";
import type { Action } from "../../ui/controls/Actions";
import { Notice } from "../../ui/display/Notice";
import { LinkedText } from "../codex/LinkedText";
import { RollPrompt } from "../dice/RollPrompt";
import { RollResult } from "../dice/RollResult";
import { usePlay } from "../play/usePlay";
import { Changes } from "./Changes";
import { KeyRequest } from "./KeyRequest";
import { PlayerLine } from "./PlayerLine";

/** The turn that is being told, or that stopped before it was. */
export function PendingTurn({ pending }: { pending: PendingView }) {
  const { playthrough, order } = usePlay();
  const stuck = playthrough.idle.value && playthrough.writer.value === "this tab" && !pending.card;
  const remedies: Action[] = [
    { label: "Retry", variant: "primary", icon: "refresh", run: () => order({ type: "retry" }) },
    pending.unrecorded && { label: "Go on without", run: () => order({ type: "skip_record" }) },
    pending.draft && { label: "Keep what was written", run: () => order({ type: "keep_draft" }) },
    pending.offer_builtin && {
      label: "Use the built-in storyteller",
      run: () => order({ type: "retry", builtin: true }),
    },
    !visiting() && { label: "Change storyteller", variant: "quiet", run: () => openOverlay("settings") },
    playthrough.screen.value?.passages.length !== 0 && {
      label: "Discard",
      variant: "quiet",
      run: () => order({ type: "discard" }),
    },
  ];
  return (
    <article class={pending.number === 0 ? "turn turn-opening" : "turn"}>
      {pending.untold.map((line, index) => (
        <PlayerLine key={index} text={line} untold />
      ))}
      {pending.input !== null && <PlayerLine text={pending.input} actor={pending.actor} />}
      {pending.rolls.map((roll, index) => (
        <RollResult key={index} roll={roll} turn={pending} index={index} />
      ))}
      <LinkedText html={pending.lead_in} />
      {pending.card && <RollPrompt card={pending.card} turn={pending.number} index={pending.rolls.length} />}
      <LinkedText html={playthrough.draft.value || pending.draft} />
      {stuck && asGuest && pending.problem && <Notice tone="warn">{pending.problem}</Notice>}
      {stuck && !asGuest && (
        <>
          <Changes chips={pending.chips} />
          <Notice
            tone="warn"
            title={
              pending.unrecorded
                ? "The last passage’s changes are not recorded yet"
                : "This turn has not been told"
            }
            actions={remedies}
          >
            {pending.unrecorded && (
              <p>
                Any gift, payment or move that it told of does not count until then, and your action waits.
              </p>
            )}
            {pending.problem ?? "It was interrupted."}
            {pending.asks_for_key && !visiting() && (
              <KeyRequest referee={Boolean(pending.at_referee)} onEntered={() => order({ type: "retry" })} />
            )}
          </Notice>
        </>
      )}
      {pending.following && (
        <div class="turn-waiting">
          <PlayerLine text={pending.following} />
        </div>
      )}
    </article>
  );
}
