import type { ItemView } from "../../generated/protocol";
import { GameIcon } from "../../ui/display/GameIcon";
import { Picture } from "../../ui/display/Picture";
import "./ItemTile.css";

/** An item's icon or, where its author chose none, its picture, in the colour of its rarity. */
export function ItemTile({ item }: { item: ItemView }) {
  return (
    <span class="item-tile" data-tier={item.tier} aria-hidden="true">
      {item.icon ? <GameIcon name={item.icon} /> : <Picture asset={item.picture?.asset} alt="" />}
      {!item.identified && <span class="item-tile-unknown">?</span>}
    </span>
  );
}
