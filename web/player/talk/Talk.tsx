import { useState } from "preact/hooks";
import type { TalkView } from "../../generated/protocol";
import { mayType, visiting } from "../../platform/kiosk";
import { Button } from "../../ui/controls/Button";
import { RichText } from "../../ui/display/RichText";
import { ChoiceButton } from "../play/ChoiceButton";
import { usePlay } from "../play/usePlay";
import { Keypad } from "./Keypad";
import "./Talk.css";

/** What is waiting on the player: an answer to give, or a conversation's replies to choose among. */
export function Talk({ talk }: { talk: TalkView }) {
  const { view, screen } = usePlay();
  // A kiosk may have no keyboard. Anywhere else the text box is quicker, and the keypad waits to be asked for.
  const [keypad, setKeypad] = useState(visiting());
  const { question, replying, speaker } = talk;
  return (
    <div class="talk column">
      {question && !screen.passages.at(-1)?.text.includes(question.text) && (
        <RichText class="talk-question" html={question.html} />
      )}
      {question && keypad && <Keypad key={question.action} question={question} />}
      {question && !keypad && <p class="talk-note">Type your answer below.</p>}
      {replying && (
        <ol
          class="talk-replies bare-list column"
          aria-label="Suggested actions"
          aria-description={speaker ? `Replies to ${speaker}` : "Replies"}
          data-resting-focus={!mayType() || undefined}
        >
          {view.suggestions.map((choice, at) => (
            <li key={JSON.stringify(choice.commands)}>
              <ChoiceButton choice={choice}>
                <span class="talk-number" aria-hidden="true">
                  {at + 1}
                </span>
                <span class="grow" dir="auto">
                  {choice.label}
                </span>
              </ChoiceButton>
            </li>
          ))}
        </ol>
      )}
      <div class="cluster">
        {question && !keypad && (
          <Button size="small" variant="quiet" onClick={() => setKeypad(true)}>
            Show a keypad
          </Button>
        )}
        <ChoiceButton choice={talk.leave} variant="quiet" />
      </div>
    </div>
  );
}
