import { useState } from "preact/hooks";
import { run } from "../../../platform/engine/engine";
import { lazy } from "../../../ui/behaviour/lazy";
import { Button } from "../../../ui/controls/Button";
import { Field } from "../../../ui/controls/Field";
import { useDraft } from "../../draft/useDraft";
import type { FieldProps } from "../../forms/field";
import { useAnswer } from "../useAnswer";
import "./ScriptField.css";

const CodeBox = lazy(async () => (await import("./CodeBox")).CodeBox);
const PAUSE_MILLISECONDS = 500;

/** Starlark with numbered lines, checked when typing pauses. Tab leaves the box, as it does any other. */
export function ScriptField(field: FieldProps) {
  const text = String(field.value ?? "");
  const locked = useDraft().readOnly.value;
  const [shown, show] = useState<{ line: number }>();
  const { answer, failure } = useAnswer(
    async () => (text.trim() ? run({ type: "check_script", source: text }, "script_check") : null),
    [text],
    PAUSE_MILLISECONDS,
  );
  // A script that stops short is wrong just past its last line.
  const wrong = Math.min(answer?.line ?? 0, text.split("\n").length);
  const error = answer?.cause ? `${wrong ? `Line ${wrong}: ` : ""}${answer.cause}` : failure;
  const aside = wrong > 0 && (
    <Button size="small" variant="quiet" class="script-jump" onClick={() => show({ line: wrong })}>
      Go to line {wrong}
    </Button>
  );
  return (
    <Field {...field} error={error} aside={aside}>
      {() => (
        <div class="script-field" dir="ltr" data-invalid={Boolean(error)}>
          <CodeBox
            {...{ text, locked, wrong, shown }}
            label={field.label}
            description={error || field.hint || ""}
            invalid={Boolean(error)}
            onInput={(next) => field.set(next || null, { typing: true })}
          />
        </div>
      )}
    </Field>
  );
}
