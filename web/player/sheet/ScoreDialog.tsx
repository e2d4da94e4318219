import type { SheetScore, SheetView } from "../../generated/protocol";
import { mayType } from "../../platform/kiosk";
import { unsent } from "../../platform/storage/unsent";
import { useSlot } from "../../ui/behaviour/useSlot";
import { TextField } from "../../ui/controls/TextField";
import { Section } from "../../ui/display/Section";
import { Dialog } from "../../ui/overlays/Dialog";
import { added, printed, signed } from "../dice/numbers";
import { usePlay } from "../play/usePlay";
import "./ScoreDialog.css";

const PURPOSE_LENGTH = 140;

interface Props {
  score: SheetScore;
  sheet: SheetView;
  onClose: () => void;
}

/** What a stat or a skill is for, what gear adds to it, and a roll of it at any rung of the ladder. */
export function ScoreDialog({ score, sheet, onClose }: Props) {
  const { act, busy, playthrough } = usePlay();
  const [typed, setTyped] = useSlot(unsent(playthrough.id, `roll/${score.name}`), "");
  const { name, description, value, gear, roll } = score;
  const extra = added(gear);

  function rollAt({ id, name: rung }: SheetView["ladder"][number]) {
    if (busy || !roll) return;
    const purpose = typed.trim();
    setTyped("");
    onClose();
    act({
      label: `Roll ${name} (${rung})${purpose && `: ${purpose}`}`,
      commands: [{ do: "check", skill: roll.skill, difficulty: id, origin: "card", purpose }],
      check: "",
      odds: null,
    });
  }

  return (
    <Dialog title={`${name} ${printed(value)}${extra ? ` ${signed(extra)}` : ""}`} onClose={onClose}>
      <div class="stack score-dialog">
        {description && <p dir="auto">{description}</p>}
        <div>
          {gear.length > 0 && (
            <Section title="From equipped items">
              <ul class="bare-list score-dialog-gear">
                {gear.map(({ label, amount }, index) => (
                  <li key={index}>
                    <span dir="auto">{label}</span>{" "}
                    <b data-tone={amount < 0 ? "bad" : "good"}>{signed(amount)}</b>
                  </li>
                ))}
              </ul>
            </Section>
          )}
          {roll && (
            <Section title={`Roll ${sheet.dice} + ${name}`}>
              {mayType() && (
                <TextField
                  label="What for? (optional)"
                  value={typed}
                  maxLength={PURPOSE_LENGTH}
                  onValue={setTyped}
                />
              )}
              <p class="field-label score-ladder-label">How hard is it?</p>
              <ul class="bare-list score-ladder" aria-label="Difficulty">
                {sheet.ladder.map((rung, index) => (
                  <li key={rung.id}>
                    <button
                      type="button"
                      class="button button-plain"
                      aria-disabled={busy}
                      onClick={() => rollAt(rung)}
                    >
                      <span dir="auto">{rung.name}</span> <span class="muted">needs {rung.target}</span>{" "}
                      <span class="score-ladder-bar">
                        <span style={{ width: `${roll.percents[index]}%` }} />
                      </span>
                      <b>{roll.percents[index]}%</b>
                    </button>
                  </li>
                ))}
              </ul>
            </Section>
          )}
        </div>
      </div>
    </Dialog>
  );
}
