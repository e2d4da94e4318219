import type { ItemView, SlotBox } from "../../generated/protocol";
import { EmptyState } from "../../ui/display/EmptyState";
import { Dialog } from "../../ui/overlays/Dialog";
import { usePlay } from "../play/usePlay";
import { ItemRow } from "./ItemRow";
import { isUneventful } from "./uneventful";

/** What is carried that would go in an empty box. Choosing a row equips it. */
export function SlotPicker({
  box,
  items,
  onClose,
}: {
  box: SlotBox;
  items: ItemView[];
  onClose: () => void;
}) {
  const { view, act, busy } = usePlay();
  const fitting = items.flatMap((item) =>
    item.equip.filter(({ slots }) => slots.includes(box.slot)).map((button) => ({ item, ...button })),
  );
  return (
    <Dialog title={box.name} onClose={onClose}>
      {fitting.length === 0 ? (
        <EmptyState icon="shield" title="Nothing here yet">
          {view.inventory?.equip_buttons
            ? "You carry nothing spare that fits. Look out for something that does."
            : "To fill it, put something on or take it up in the story."}
        </EmptyState>
      ) : (
        <>
          <p class="muted">Choose what to equip.</p>
          <ul class="bare-list">
            {fitting.map(({ item, choice, obstacle, replaces }) => (
              <ItemRow
                key={item.handle}
                item={item}
                opensCard={false}
                barred={busy || obstacle !== ""}
                note={obstacle || (replaces && `Takes off ${replaces}.`)}
                onOpen={() => {
                  act(choice, { stay: isUneventful(view, item) });
                  onClose();
                }}
              />
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
