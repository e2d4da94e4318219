import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useModal } from "./useModal";
import "./BottomSheet.css";

/** How far the grip must be dragged down for the sheet to close. */
const CLOSING_DRAG = 80;

/** A tall modal that slides up from the bottom of a phone. Its grip closes it, by a tap or a drag. */
export function BottomSheet({
  label,
  onClose,
  children,
}: {
  label: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const modal = useModal(onClose);
  const [drag, setDrag] = useState<{ from: number; by: number }>();
  return (
    <dialog
      {...modal}
      class="bottom-sheet"
      aria-label={label}
      style={{ translate: drag ? `0 ${drag.by}px` : "" }}
    >
      <button
        type="button"
        class="bottom-sheet-grip centred"
        aria-label="Close"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setDrag({ from: event.clientY, by: 0 });
        }}
        onPointerMove={(event) => drag && setDrag({ ...drag, by: Math.max(0, event.clientY - drag.from) })}
        onPointerUp={() => (drag && drag.by > CLOSING_DRAG ? onClose() : setDrag(undefined))}
        onPointerCancel={() => setDrag(undefined)}
        onClick={onClose}
      />
      {children}
    </dialog>
  );
}
