import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MemoryView } from "../../generated/protocol";
import { unsent } from "../../platform/storage/unsent";
import { IconButton } from "../../ui/controls/IconButton";
import { Notice } from "../../ui/display/Notice";
import { confirm } from "../../ui/overlays/questions";
import { messageOf } from "../../ui/overlays/toast";
import type { Order } from "../play/session";
import { usePlay } from "../play/usePlay";
import { MemoryForm } from "./MemoryForm";
import "./MemoryRow.css";

interface Props {
  memory: MemoryView;
  longest: number;
  /** The summary can only be reworded. */
  isSummary?: boolean;
}

export function MemoryRow({ memory: { id, text, turn, pinned, own }, longest, isSummary = false }: Props) {
  const { playthrough } = usePlay();
  const busy = playthrough.busy.value;
  const kept = unsent<string>(playthrough.id, `memory/${id}`);
  const [mode, setMode] = useState<"reading" | "editing" | "edited">(() =>
    kept.read() === undefined ? "reading" : "editing",
  );
  const [failure, setFailure] = useState("");
  const textId = useId();
  const editButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (mode === "edited") editButton.current?.focus();
  }, [mode]);
  const send = (order: Order) => {
    setFailure("");
    playthrough.order(order).catch((cause) => setFailure(messageOf(cause)));
  };
  const remove = async () => {
    if (await confirm({ title: "Delete this memory?", text, action: "Delete", danger: true })) {
      send({ type: "delete_memory", id });
    }
  };
  const tool = {
    size: "small",
    "aria-disabled": busy,
    "aria-describedby": isSummary ? undefined : textId,
  } as const;

  if (mode === "editing") {
    return (
      <MemoryForm
        label={isSummary ? "Summary" : "Memory"}
        value={text}
        kept={kept}
        longest={longest}
        rows={isSummary ? 10 : 3}
        save={(typed) => playthrough.order({ type: "change_memory", id, text: typed })}
        onDone={() => setMode("edited")}
      />
    );
  }
  return (
    <div class="raised memory-row" data-pinned={pinned}>
      <p id={textId} dir="auto">
        {text}
      </p>
      <div class="memory-row-foot row">
        <span class="muted">
          {pinned && "Pinned · "}
          {own ? "Yours, in every branch" : isSummary ? `Up to turn ${turn}` : `Noted by turn ${turn}`}
        </span>
        {!isSummary && (
          <IconButton
            {...tool}
            icon="tack"
            label="Pin"
            aria-pressed={pinned}
            onClick={() => busy || send({ type: "change_memory", id, pinned: !pinned })}
          />
        )}
        <IconButton
          {...tool}
          ref={editButton}
          icon="edit"
          label={isSummary ? "Edit the summary" : "Edit"}
          onClick={() => busy || setMode("editing")}
        />
        {!isSummary && <IconButton {...tool} icon="trash" label="Delete" onClick={() => busy || remove()} />}
      </div>
      {failure && <Notice tone="bad">{failure}</Notice>}
    </div>
  );
}
