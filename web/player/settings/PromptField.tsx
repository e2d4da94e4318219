import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PromptView } from "../../generated/protocol";
import { run } from "../../platform/engine/engine";
import { chosenStoryteller } from "../../platform/engine/storyteller";
import { Disclosure } from "../../ui/controls/Disclosure";
import { Field } from "../../ui/controls/Field";
import { Chip } from "../../ui/display/Chip";
import { messageOf } from "../../ui/overlays/toast";
import "./PromptField.css";

const TYPING_PAUSE = 350;

interface Props {
  prompt: PromptView;
  text: string;
  onText: (text: string) => void;
  /** Buttons, to go under the wording. */
  children: ComponentChildren;
}

/** One prompt's wording, what is wrong with it, and its chips, which go in at the caret. */
export function PromptField({ prompt: { name, original, chips }, text, onText, children }: Props) {
  const problems = useProblems(name, text === original ? undefined : text);
  const box = useRef<HTMLTextAreaElement>(null);
  // A box that has not been touched has its caret at the very start, where a chip is least wanted.
  useLayoutEffect(() => box.current?.setSelectionRange(text.length, text.length), []);
  const insert = (chip: string) => {
    const area = box.current;
    if (!area) return;
    area.setRangeText(`{{${chip}}}`, area.selectionStart, area.selectionEnd, "end");
    area.focus();
    onText(area.value);
  };
  return (
    <>
      <Field
        label="Wording"
        hint="A chip in {{double braces}} is filled in each turn. A line whose chips are all empty is left out."
        error={
          problems.length > 0 ? `${problems.join(" ")} The original is used until this is mended.` : undefined
        }
      >
        {(control) => (
          <textarea
            {...control}
            ref={box}
            class={`${control.class} prompt-text`}
            rows={9}
            spellcheck={false}
            value={text}
            onInput={(event) => onText(event.currentTarget.value)}
          />
        )}
      </Field>
      {children}
      {chips.length > 0 && (
        <>
          <ul class="bare-list cluster prompt-chips" aria-label="Chips">
            {chips.map(({ name: chip, help }) => {
              const used = text.includes(`{{${chip}}}`);
              return (
                <li key={chip}>
                  <button
                    type="button"
                    aria-label={`Insert ${chip}`}
                    title={help}
                    onClick={() => insert(chip)}
                  >
                    <Chip tone={used ? "accent" : "neutral"} icon={used ? "check" : "plus"}>
                      {chip}
                    </Chip>
                  </button>
                </li>
              );
            })}
          </ul>
          <Disclosure summary="What the chips stand for">
            <dl class="prompt-glossary">
              {chips.map((chip) => (
                <div key={chip.name}>
                  <dt>{chip.name}</dt> <dd>{chip.help}</dd>
                </div>
              ))}
            </dl>
          </Disclosure>
        </>
      )}
    </>
  );
}

function useProblems(name: string, text: string | undefined): string[] {
  const [problems, setProblems] = useState<string[]>([]);
  useEffect(() => {
    if (text === undefined) return setProblems([]);
    let wanted = true;
    const { context_tokens } = chosenStoryteller();
    const timer = setTimeout(() => {
      run(
        { type: "check_prompt", name, text, ...(context_tokens && { context_tokens }) },
        "prompt_problems",
      ).then(
        (result) => wanted && setProblems(result.problems),
        (error) => wanted && setProblems([messageOf(error)]),
      );
    }, TYPING_PAUSE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);
  return problems;
}
