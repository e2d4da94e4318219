import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { useModal } from "../../ui/overlays/useModal";
import { openPlaythroughs } from "../play/playthroughs";
import "../../ui/overlays/Dialog.css";
import "./IdleWatch.css";

const SIGNS_OF_LIFE = ["pointerdown", "pointermove", "click", "keydown", "input", "wheel", "touchmove"];
const LONGEST_WARNING_SECONDS = 20;

interface Props {
  seconds: number;
  /** What will happen, as a sentence, and as the label of the button that does it now. Without it, no warning. */
  warning?: { text: string; action: string } | undefined;
  onIdle: () => void;
}

/** Counts the time since anyone touched the page. Waiting for a turn to be told is not idling. */
export function IdleWatch({ seconds, warning, onIdle }: Props) {
  const notice = warning ? Math.min(LONGEST_WARNING_SECONDS, Math.ceil(seconds / 2)) : 0;
  const [left, setLeft] = useState<number>();
  const touched = useRef(Date.now());
  const stay = () => {
    touched.current = Date.now();
    setLeft(undefined);
  };
  // A guest's turn touches nothing here. It counts as it ends, since a throttled timer may look long after.
  const turns = openPlaythroughs.value.map(({ changes, changing }) => [changes.value, changing.value]);
  useLayoutEffect(stay, [turns.join()]);
  useEffect(() => {
    const remaining = () => Math.ceil(seconds - (Date.now() - touched.current) / 1000);
    // The warning is answered by its own buttons, or the tap would land on whatever is under it.
    const onSign = () => remaining() > notice && stay();
    const timer = setInterval(() => {
      if (openPlaythroughs.value.some(({ changing }) => changing.value)) return stay();
      if (remaining() > 0) return setLeft(remaining() <= notice ? remaining() : undefined);
      stay();
      onIdle();
    }, 250);
    for (const sign of SIGNS_OF_LIFE) addEventListener(sign, onSign, { capture: true, passive: true });
    return () => {
      clearInterval(timer);
      for (const sign of SIGNS_OF_LIFE) removeEventListener(sign, onSign, { capture: true });
    };
  }, [seconds, notice, onIdle]);
  if (!warning || left === undefined) return null;
  return <Countdown {...warning} left={left} of={notice} onStay={stay} onLeave={onIdle} />;
}

interface CountdownProps {
  text: string;
  action: string;
  left: number;
  of: number;
  onStay: () => void;
  onLeave: () => void;
}

function Countdown({ text, action, left, of, onStay, onLeave }: CountdownProps) {
  return (
    <dialog {...useModal(onStay)} class="dialog idle" role="alertdialog" aria-label="Are you still there?">
      <div class="idle-body">
        <div class="idle-dial centred" role="timer" aria-label={`${left} seconds left`}>
          <svg viewBox="0 0 40 40" aria-hidden="true">
            <circle cx="20" cy="20" r="18" />
            <circle cx="20" cy="20" r="18" pathLength={of} stroke-dasharray={`${left} ${of}`} />
          </svg>
          {left}
        </div>
        <h2>Are you still there?</h2>
        <p>{text}</p>
        <Button variant="primary" size="large" onClick={onStay}>
          I’m still here
        </Button>
        <Button variant="quiet" onClick={onLeave}>
          {action}
        </Button>
      </div>
    </dialog>
  );
}
