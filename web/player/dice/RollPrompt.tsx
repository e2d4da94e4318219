import { useEffect, useId, useRef } from "preact/hooks";
import type { RollCard } from "../../generated/protocol";
import { Button } from "../../ui/controls/Button";
import { usePlay } from "../play/usePlay";
import { BoostButton } from "./BoostButton";
import { added, signed } from "./numbers";
import { RollStakes } from "./RollStakes";
import { Tray } from "./Tray";
import { useThrow } from "./useThrow";
import { checkName, diceName, exactly, roller } from "./wording";
import "./RollPrompt.css";

/** The roll card: a check that waits to be rolled or, having failed, to be rerolled or accepted. */
export function RollPrompt({ card, turn, index }: { card: RollCard; turn: number; index: number }) {
  const { order, busy, view, playthrough, screen } = usePlay();
  const theirs = screen.seating?.may_act === false;
  const { roll, odds_with_reroll: withReroll } = card;
  const failed = card.stage === "failed";
  const thrown = useThrow(roll, turn, index);
  const id = useId();
  const frame = useRef<HTMLFieldSetElement>(null);
  const modifier = added(roll.lines);
  const described = roll.if_success ? `${id}-standing ${id}-stakes` : `${id}-standing`;

  const answer = (boost: string | null) => () => {
    if (!busy) void order({ type: "answer_roll", answer: boost });
  };

  // Enter rolls, but never accepts a failure or spends a boost that the player has not yet seen offered.
  useEffect(() => {
    if (playthrough.typed.peek() || theirs) return;
    const target = failed ? frame.current : frame.current?.querySelector<HTMLElement>(".roll-go");
    target?.focus({ preventScroll: true });
    frame.current?.scrollIntoView({ block: "nearest" });
    // The card may be taller than the window.
    if (!failed) target?.scrollIntoView({ block: "nearest" });
  }, [failed, index]);

  return (
    <fieldset
      ref={frame}
      class="roll-card"
      tabIndex={-1}
      aria-label={checkName(roll)}
      aria-describedby={described}
      data-tone={failed ? "bad" : "accent"}
      {...thrown}
    >
      <div class="roll-card-head row">
        <div>
          <p class="roll-card-name" dir="auto">
            {[roller(roll, view), checkName(roll)].filter(Boolean).join(": ")}
          </p>
          {roll.purpose && <p class="roll-card-purpose">{roll.purpose}</p>}
        </div>
        <p class="roll-card-target row">
          <span class="eyebrow">{roll.difficulty || "Target"}</span> <strong>{roll.target}</strong>
        </p>
      </div>
      <div class="roll-card-table row">
        <Tray roll={roll} />
        <ul class="bare-list roll-card-lines grow">
          <li>
            <span>Dice</span>{" "}
            <b class={failed ? "roll-late" : undefined}>{failed ? roll.dice.join(" + ") : diceName(roll)}</b>
          </li>
          {roll.lines.map(({ label, amount }, at) => (
            <li key={at}>
              <span dir="auto">{label}</span>{" "}
              <b data-tone={amount < 0 ? "bad" : undefined}>{signed(amount)}</b>
            </li>
          ))}
          <li class="roll-card-total">
            <span>Total</span>{" "}
            <b class={failed ? "roll-late" : undefined}>
              {failed ? roll.total : `${diceName(roll)}${modifier ? ` ${signed(modifier)}` : ""}`}
            </b>
          </li>
        </ul>
      </div>
      <RollStakes roll={roll} id={`${id}-stakes`} />
      {failed ? (
        <p id={`${id}-standing`} class="roll-card-standing roll-late">
          <strong>Failure</strong>{" "}
          <span>
            {roll.total} against {roll.target}, short by {roll.target - roll.total}
          </span>
        </p>
      ) : (
        <p id={`${id}-standing`} class="roll-card-standing">
          <strong>{roll.odds.percent}%</strong>{" "}
          <span>
            to succeed ({exactly(roll.odds)})
            {withReroll &&
              withReroll.percent > roll.odds.percent &&
              `, or ${withReroll.percent}% with a reroll`}
          </span>
          <span class="roll-card-odds" aria-hidden="true">
            <span style={{ width: `${withReroll?.percent ?? 0}%` }} />
            <span style={{ width: `${roll.odds.percent}%` }} />
          </span>
        </p>
      )}
      {theirs && (
        <p class="muted roll-card-waiting">
          Waiting for <bdi>{roll.actor}</bdi>.
        </p>
      )}
      <div class={failed ? "roll-card-actions roll-late" : "roll-card-actions"} hidden={theirs}>
        {!failed && (
          <Button
            class="roll-go"
            variant="primary"
            icon="dice"
            aria-disabled={busy}
            aria-describedby={described}
            onClick={answer(null)}
          >
            Roll
          </Button>
        )}
        {card.boosts.map((boost) => (
          <BoostButton key={boost.id} boost={boost} waiting={busy} onSpend={answer(boost.id)} />
        ))}
        {failed && (
          <Button aria-disabled={busy} onClick={answer(null)}>
            Accept the failure
          </Button>
        )}
      </div>
    </fieldset>
  );
}
