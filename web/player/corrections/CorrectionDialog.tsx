import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { CorrectCall } from "../../generated/protocol";
import type { Slot } from "../../platform/storage/slots";
import { Notice } from "../../ui/display/Notice";
import { Dialog } from "../../ui/overlays/Dialog";
import { messageOf } from "../../ui/overlays/toast";
import { usePlay } from "../play/usePlay";

export interface Outcomes {
  onClose: () => void;
  onDone: () => void;
}

interface Props extends Outcomes {
  title: string;
  /** The verb on the button. */
  action: string;
  danger?: boolean;
  /** The turn's line in the story. */
  line: string;
  /** None while the form asks for nothing. */
  command: CorrectCall["command"] | false;
  /** What holds the typed text. Playing it or pressing Cancel empties these, and merely closing does not. */
  kept?: Slot<string>[];
  children: ComponentChildren;
}

/** The form around one correction. It stays open, with what was typed, if the engine refuses it. */
export function CorrectionDialog({
  title,
  action,
  danger,
  line,
  command,
  kept = [],
  onClose,
  onDone,
  children,
}: Props) {
  const { playthrough } = usePlay();
  const busy = playthrough.busy.value;
  const form = useId();
  const [refusal, setRefusal] = useState("");
  const [sending, setSending] = useState(false);
  const forget = () => {
    for (const slot of kept) slot.write(undefined);
  };
  const cancel = () => {
    forget();
    onClose();
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!command || busy || sending) return;
    setSending(true);
    try {
      await playthrough.order({ type: "correct", text: line, command });
      forget();
      onDone();
    } catch (cause) {
      setRefusal(messageOf(cause));
      setSending(false);
    }
  };
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={[
        { label: "Cancel", run: cancel },
        {
          label: action,
          type: "submit",
          form,
          variant: danger ? "danger" : "primary",
          "aria-disabled": !command || busy || sending,
        },
      ]}
    >
      <form id={form} class="stack" onSubmit={submit} onInput={() => setRefusal("")}>
        {refusal && <Notice tone="bad">{refusal}</Notice>}
        {children}
      </form>
    </Dialog>
  );
}
