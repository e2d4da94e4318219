import { useState } from "preact/hooks";
import type { QuestionView } from "../../generated/protocol";
import { Button } from "../../ui/controls/Button";
import { IconButton } from "../../ui/controls/IconButton";
import { usePlay } from "../play/usePlay";
import "./Keypad.css";

/** As long as an answer may be. */
const LONGEST = 120;

/** A vowel sign has no shape by itself, so its key shows it on a dotted circle. */
const face = (key: string) => (/^\p{M}/u.test(key) ? `◌${key}` : key);

/** Keys for an answer, where there may be no keyboard. The engine chooses them, and judges what is entered. */
export function Keypad({ question }: { question: QuestionView }) {
  const { act, busy } = usePlay();
  const [entered, setEntered] = useState<string[]>([]);
  const answer = entered.join("").trim();
  const add = (key: string) => setEntered((before) => [...before, key].slice(0, LONGEST));
  const erase = () => setEntered((before) => before.slice(0, -1));
  const submit = () => {
    if (busy || !answer) return;
    const commands = [{ do: "act", action: question.action, answer }];
    act({ label: `${question.label}: ${answer}`, commands, check: "", odds: null });
    setEntered([]);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (event.key === "Backspace") erase();
    if (event.ctrlKey || event.metaKey || !question.keys.flat().includes(key)) return;
    add(key);
    // After typed keys, Enter should answer rather than press whichever key had the focus.
    (event.currentTarget as HTMLElement).querySelector<HTMLElement>(".button-primary")?.focus();
  };
  const keysOf = (row: string[]) =>
    row.map((key) => (
      <Button key={key} data-repeats onClick={() => add(key)}>
        {face(key)}
      </Button>
    ));
  const rows = question.digits ? question.keys.slice(0, -1) : question.keys;
  return (
    <fieldset class="keypad" aria-label="Keypad" data-digits={question.digits} onKeyDown={onKeyDown}>
      <output class="keypad-display" aria-label="Your answer" dir="auto" data-empty={entered.length === 0}>
        {entered.join("") || "Enter your answer"}
      </output>
      {rows.map((row) => (
        <div key={row[0]} class="keypad-row">
          {keysOf(row)}
        </div>
      ))}
      <div class="keypad-row keypad-last">
        <IconButton icon="back" label="Delete" variant="plain" data-repeats onClick={erase} />
        {question.digits ? (
          keysOf(question.keys.at(-1) ?? [])
        ) : (
          <Button data-repeats onClick={() => add(" ")}>
            Space
          </Button>
        )}
        <Button variant="primary" data-repeats aria-disabled={busy || !answer} onClick={submit}>
          Answer
        </Button>
      </div>
    </fieldset>
  );
}
