import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Slot } from "../../platform/storage/slots";
import { useSlot } from "../../ui/behaviour/useSlot";
import { Button } from "../../ui/controls/Button";
import { TextField } from "../../ui/controls/TextField";
import { messageOf } from "../../ui/overlays/toast";

interface Props {
  label: string;
  value: string;
  /** Holds what is typed until it is saved or cancelled. */
  kept: Slot<string>;
  longest: number;
  rows?: number;
  save: (text: string) => Promise<void>;
  onDone: () => void;
}

/** Words a memory. It stays open, with what was typed, if the engine refuses it. */
export function MemoryForm({ label, value, kept, longest, rows = 3, save, onDone }: Props) {
  const [text, setText] = useSlot(kept, value);
  const [error, setError] = useState("");
  const [saving, setSaving] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector("textarea")?.focus(), []);
  const done = () => {
    kept.write(undefined);
    onDone();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    setSaving(true);
    save(text).then(done, (cause) => {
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
        <Button size="small" onClick={done}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
