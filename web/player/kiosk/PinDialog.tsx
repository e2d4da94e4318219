import { useEffect, useState } from "preact/hooks";
import type { PinLock } from "../../generated/protocol";
import { run } from "../../platform/engine/engine";
import { Button } from "../../ui/controls/Button";
import { IconButton } from "../../ui/controls/IconButton";
import { Dialog } from "../../ui/overlays/Dialog";
import { messageOf } from "../../ui/overlays/toast";
import { noteGuess, secondsUntilNextGuess } from "./guesses";
import "./PinDialog.css";

const LONGEST = 12;

interface Props {
  lock: PinLock;
  onOpen: () => void;
  onClose: () => void;
}

/** The operator's keypad. It has no text box, so no on-screen keyboard or password manager sees the PIN. */
export function PinDialog({ lock, onOpen, onClose }: Props) {
  const [pin, setPin] = useState("");
  const [checking, setChecking] = useState(false);
  const [news, setNews] = useState("");
  const [wait, setWait] = useState(secondsUntilNextGuess);
  const shut = checking || wait > 0;

  const add = (digit: string) => {
    if (shut) return;
    setNews("");
    setPin((before) => (before + digit).slice(0, LONGEST));
  };
  const erase = () => shut || setPin((before) => before.slice(0, -1));
  const submit = async () => {
    if (shut || !pin) return;
    setChecking(true);
    try {
      const { right } = await run({ type: "try_pin", lock, pin }, "pin");
      noteGuess(right);
      if (right) return onOpen();
      setNews("That is not the PIN.");
    } catch (error) {
      setNews(messageOf(error));
    }
    setWait(secondsUntilNextGuess());
    setPin("");
    setChecking(false);
  };

  useEffect(() => {
    const timer = setInterval(() => setWait(secondsUntilNextGuess()), 250);
    return () => clearInterval(timer);
  }, []);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Backspace") erase();
    if (!/^\d$/.test(event.key)) return;
    add(event.key);
    // After typed digits, Enter should unlock rather than press whichever key had the focus.
    (event.currentTarget as HTMLElement).querySelector<HTMLElement>(".button-primary")?.focus();
  };

  const key = (digit: string) => (
    <Button key={digit} data-repeats aria-disabled={shut} onClick={() => add(digit)}>
      {digit}
    </Button>
  );
  const status = wait > 0 ? `Too many tries. Wait ${wait} ${wait === 1 ? "second" : "seconds"}.` : news;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys that bubble from the buttons
    <div class="pin" onKeyDown={onKeyDown}>
      <Dialog title="Operator’s PIN" onClose={onClose}>
        <div class="pin-dots" role="img" aria-label={`Digits entered: ${pin.length}`}>
          {Array.from({ length: Math.max(4, pin.length) }, (_, index) => (
            <span key={index} data-filled={index < pin.length} />
          ))}
        </div>
        <p class="pin-status" role="status" data-tone={status ? "bad" : "neutral"}>
          {status || (checking ? "Checking…" : "For whoever looks after this kiosk.")}
        </p>
        <div class="pin-keys">
          {[..."123456789"].map(key)}
          <IconButton icon="back" label="Delete a digit" data-repeats onClick={erase} />
          {key("0")}
          <IconButton
            icon="check"
            label="Unlock"
            data-repeats
            variant="primary"
            aria-disabled={shut}
            onClick={submit}
          />
        </div>
      </Dialog>
    </div>
  );
}
