import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../controls/IconButton";
import { Notice } from "../display/Notice";
import { dismiss, toasts } from "./toast";
import "./Toasts.css";

/** Where `toast` shows its messages. */
export function Toasts() {
  const layer = useRef<HTMLDivElement>(null);
  // As a popover it is drawn over any dialog that was opened before it. Older browsers do without.
  useLayoutEffect(() => {
    layer.current?.togglePopover?.(false);
    layer.current?.togglePopover?.(true);
  }, [toasts.value]);
  return (
    <div ref={layer} class="toasts row" popover="manual" aria-live="polite">
      {toasts.value.map((entry) => (
        <div key={entry.text} class="toast">
          <Notice tone={entry.tone}>{entry.text}</Notice>
          <IconButton icon="close" size="small" label="Dismiss" onClick={() => dismiss(entry)} />
        </div>
      ))}
    </div>
  );
}
