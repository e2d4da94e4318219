import { useEffect, useRef } from "preact/hooks";
import { IconButton } from "../../ui/controls/IconButton";
import { useLanguageOf } from "../../ui/writing/language";
import { usePlay } from "../play/usePlay";
import "./Composer.css";

const PROMPT = "What do you do?";

/** The text box. It stays open while a turn is told or the engine starts: lines wait their turn. */
export function Composer() {
  const { playthrough, order } = usePlay();
  const { typed } = playthrough;
  const box = useRef<HTMLTextAreaElement>(null);
  const readOnly = playthrough.writer.value === "another tab";
  const stoppable = Boolean(playthrough.step.value && playthrough.stop);
  const line = typed.value.trim();
  const language = useLanguageOf(line);

  // The button that had the focus often goes with its turn. On a phone, focus would raise the keyboard.
  // It waits a frame, in which `keepFocus` may find a keyboard somewhere nearer.
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      if (document.activeElement === document.body && matchMedia("(pointer: fine)").matches)
        box.current?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }, [playthrough.idle.value]);

  function send(event: Event) {
    event.preventDefault();
    const text = typed.value.trim();
    if (!text) return;
    typed.value = "";
    if (box.current) box.current.value = "";
    void order({ type: "act", text });
  }

  return (
    <form class="composer" onSubmit={send}>
      <div class="composer-box grow" lang={line ? language : undefined} data-text={typed.value}>
        <textarea
          ref={box}
          rows={1}
          data-resting-focus
          dir="auto"
          aria-label={PROMPT}
          placeholder={PROMPT}
          autocomplete="off"
          enterkeyhint="send"
          disabled={readOnly}
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
          onKeyDown={(event) => {
            if (event.key === "Enter" && !event.shiftKey) send(event);
            else if (event.key === "Escape") playthrough.stop?.();
          }}
        />
      </div>
      {stoppable && (
        <IconButton icon="stop" label="Stop" variant="plain" onClick={() => playthrough.stop?.()} />
      )}
      {(line || !stoppable) && (
        <IconButton type="submit" icon="send" label="Send" variant="primary" disabled={readOnly || !line} />
      )}
    </form>
  );
}
