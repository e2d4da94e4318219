import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/TextField";
import { messageOf } from "../../ui/toast";

interface Props {
  label: string;
  value: string;
  longest: number;
  rows?: number;
  save: (text: string) => Promise<void>;
  onDone: () => void;
}

/** Words a memory. It stays open, with what was typed, if the engine refuses it. */
export function MemoryForm({ label, value, longest, rows = 3, save, onDone }: Props) {
  const [text, setText] = useState(value);
  const [error, setError] = useState("");
  const [saving, setSaving] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector("textarea")?.focus(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    setSaving(true);
    save(text).then(onDone, (cause) => {
      setError(messageOf(cause));
      setSaving(false);
    });
  };
  return (
    <form ref={form} class="stack" style={{ gap: "var(--space-2)" }} onSubmit={submit}>
      <TextField
        label={label}
        rows={rows}
        hint={`${text.length.toLocaleString("en-GB")} of ${longest.toLocaleString("en-GB")} characters`}
        error={error}
        value={text}
        onValue={(typed) => {
          setText(typed);
          setError("");
        }}
      />
      <div class="cluster">
        <Button type="submit" size="small" variant="primary" disabled={saving || !text.trim()}>
          Save
        </Button>
        <Button size="small" onClick={onDone}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
