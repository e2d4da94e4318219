import type { ItemView } from "../../generated/protocol";
import { Icon } from "../../ui/display/Icon";
import "./ItemMarks.css";

/** The small print under an item's name. */
export function ItemMarks({ item }: { item: ItemView }) {
  const { equipped, quantity, rarity, identified, uses, bound, cells } = item;
  const plain = [
    !identified && "Unidentified",
    uses,
    bound && "Bound",
    ...cells.map(({ label, text }) => `${label}: ${text}`),
  ];
  return (
    <span class="item-marks fine-print" data-tier={item.tier}>
      {equipped > 0 && (
        <span class="item-mark-equipped">
          <Icon name="check" />
          {equipped < quantity ? `${equipped} equipped` : "Equipped"}{" "}
        </span>
      )}
      {rarity && (
        <span class="item-mark-rarity">
          <bdi>{rarity}</bdi>{" "}
        </span>
      )}
      {plain.filter(Boolean).map((text, index) => (
        <span key={index}>
          <bdi>{text}</bdi>{" "}
        </span>
      ))}
    </span>
  );
}
