import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { ItemView } from "../../generated/protocol";
import { CardButton } from "../../ui/controls/CardButton";
import { ItemLines } from "./ItemLines";
import { ItemMarks } from "./ItemMarks";
import { ItemTile } from "./ItemTile";
import "./ItemRow.css";

interface Props {
  item: ItemView;
  onOpen: () => void;
  /** Whether `onOpen` shows its card, rather than choosing it. */
  opensCard?: boolean;
  barred?: boolean;
  /** One more line under the name. */
  note?: ComponentChildren;
  /** Controls for the end of the row. */
  children?: ComponentChildren;
}

export function ItemRow({ item, onOpen, opensCard = true, barred = false, note, children }: Props) {
  const id = useId();
  return (
    <li class="item-row row" data-tier={item.tier}>
      <CardButton
        label={[item.name, item.state, item.quantity > 1 && `×${item.quantity}`].filter(Boolean).join(" ")}
        class="item-row-open row grow"
        aria-haspopup={opensCard && "dialog"}
        aria-disabled={barred}
        aria-describedby={id}
        onClick={() => barred || onOpen()}
      >
        {(item.icon || item.picture) && <ItemTile item={item} />}
        <span class="item-row-text column">
          <span class="item-row-title small-note">
            <span class="item-row-name" dir="auto">
              {item.name}
            </span>
            {item.state && <em dir="auto"> {item.state}</em>}
            {item.quantity > 1 && <span class="item-row-count"> ×{item.quantity}</span>}
          </span>
          <span id={id} class="item-row-text column">
            <ItemMarks item={item} />
            <ItemLines lines={item.bonuses} />
            {note && <span class="item-row-note fine-print">{note}</span>}
          </span>
        </span>
      </CardButton>
      {children}
    </li>
  );
}
