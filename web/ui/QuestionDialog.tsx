import { useId, useState } from "preact/hooks";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import type { Question } from "./questions";
import { TextField } from "./TextField";

/** The dialog behind `confirm`, `askWhich` and `askForText`. */
export function QuestionDialog({ question }: { question: Question }) {
  const { title, text, action, danger, entry, other, answer } = question;
  const form = useId();
  const [value, setValue] = useState(entry?.value ?? "");
  const cancel = () => answer(undefined);
  const actions = (
    <>
      <Button onClick={cancel}>Cancel</Button>
      {other && <Button onClick={() => answer(other)}>{other}</Button>}
      <Button
        type="submit"
        form={form}
        variant={danger ? "danger" : "primary"}
        disabled={entry && !value.trim()}
      >
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={cancel} actions={actions} wide={(entry?.rows ?? 1) > 3}>
      <form
        id={form}
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          answer(value.trim());
        }}
      >
        {text && <p class={entry && "muted"}>{text}</p>}
        {entry && <TextField {...entry} value={value} onValue={setValue} autofocus />}
      </form>
    </Dialog>
  );
}
