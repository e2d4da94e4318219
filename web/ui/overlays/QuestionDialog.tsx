import { useId } from "preact/hooks";
import { useSlot } from "../behaviour/useSlot";
import type { Action } from "../controls/Actions";
import { TextField } from "../controls/TextField";
import { Dialog } from "./Dialog";
import type { Question } from "./questions";

/** The dialog behind `confirm`, `askWhich` and `askForText`. */
export function QuestionDialog({ question }: { question: Question }) {
  const { title, text, action, danger, entry, other, answer } = question;
  const form = useId();
  const [value, setValue] = useSlot(entry?.kept, entry?.value ?? "");
  const close = () => answer(undefined);
  const cancel = () => {
    entry?.kept?.write(undefined);
    close();
  };
  const actions: Action[] = [
    { label: "Cancel", run: cancel },
    other && { label: other, run: () => answer(other) },
    {
      label: action,
      type: "submit",
      form,
      variant: danger ? "danger" : "primary",
      disabled: entry && !value.trim(),
    },
  ];
  return (
    <Dialog title={title} onClose={close} actions={actions} wide={(entry?.rows ?? 1) > 3}>
      <form
        id={form}
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          answer(value.trim());
        }}
      >
        {text && <p class={entry && "muted"}>{text}</p>}
        {entry && (
          <TextField
            label={entry.label}
            rows={entry.rows}
            maxLength={entry.maxLength}
            value={value}
            onValue={setValue}
            autofocus
          />
        )}
      </form>
    </Dialog>
  );
}
