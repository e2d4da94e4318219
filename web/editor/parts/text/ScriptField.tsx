import { run } from "../../../platform/engine/engine";
import { Button } from "../../../ui/controls/Button";
import { Field } from "../../../ui/controls/Field";
import type { FieldProps } from "../../forms/field";
import { useAnswer } from "../useAnswer";
import { useTextArea } from "./useTextArea";
import "./ScriptField.css";

const INDENT = "    ";
const PAUSE_MILLISECONDS = 500;

/** Starlark with numbered lines, checked when typing pauses. Tab leaves the box, as it does any other. */
export function ScriptField(field: FieldProps) {
  const { ref, text, write, splice, select } = useTextArea(field);
  const { answer, failure } = useAnswer(
    async () => (text.trim() ? run({ type: "check_script", source: text }, "script_check") : null),
    [text],
    PAUSE_MILLISECONDS,
  );
  const lines = text.split("\n");
  // A script that stops short is wrong just past its last line.
  const wrong = Math.min(answer?.line ?? 0, lines.length);
  const error = answer?.cause ? `${wrong ? `Line ${wrong}: ` : ""}${answer.cause}` : failure;

  const onKeyDown = (event: KeyboardEvent) => {
    const { selectionStart: start = 0, selectionEnd: end = 0 } = ref.current ?? {};
    const line = text.slice(0, start).split("\n").at(-1) ?? "";
    if (event.key === "Enter") {
      splice(start, end, `\n${/^\s*/.exec(line)?.[0]}${line.trimEnd().endsWith(":") ? INDENT : ""}`);
    } else if (event.key === "Backspace" && start === end && /^( {4})+$/.test(line)) {
      splice(start - INDENT.length, end, "");
    } else return;
    event.preventDefault();
  };
  const showLine = () => {
    const start = lines.slice(0, wrong - 1).reduce((sum, line) => sum + line.length + 1, 0);
    select(start, start + (lines[wrong - 1]?.length ?? 0));
  };
  const aside = wrong > 0 && (
    <Button size="small" variant="quiet" class="script-jump" onClick={showLine}>
      Go to line {wrong}
    </Button>
  );
  return (
    <Field {...field} error={error} aside={aside}>
      {(control) => (
        <div class="script-field" dir="ltr" data-invalid={Boolean(error)}>
          <div class="script-lines" aria-hidden="true">
            {lines.map((_, at) => (
              <span key={at} data-wrong={at + 1 === wrong}>
                {at + 1}
              </span>
            ))}
          </div>
          <textarea
            {...control}
            ref={ref}
            class="script-text"
            rows={Math.max(2, lines.length)}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            value={text}
            onInput={(event) => write(event.currentTarget.value)}
            onKeyDown={onKeyDown}
          />
        </div>
      )}
    </Field>
  );
}
