import { useState } from "preact/hooks";
import type { Slot } from "../../platform/storage/slots";

/** The text of a field, which starts as it was left in the slot and is written there as it changes. */
export function useSlot(slot: Slot<string> | undefined, initial: string): [string, (text: string) => void] {
  const [text, setText] = useState(() => slot?.read() ?? initial);
  const change = (typed: string) => {
    setText(typed);
    slot?.write(typed === initial ? undefined : typed);
  };
  return [text, change];
}
