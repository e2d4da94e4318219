import { IconButton } from "./IconButton";
import { Notice } from "./Notice";
import { dismiss, toasts } from "./toast";
import "./Toasts.css";

/** Where `toast` shows its messages. */
export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {toasts.value.map((entry) => (
        <div key={entry.text} class="toast">
          <Notice tone={entry.tone}>{entry.text}</Notice>
          <IconButton icon="close" size="small" label="Dismiss" onClick={() => dismiss(entry)} />
        </div>
      ))}
    </div>
  );
}
