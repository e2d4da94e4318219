import type { ItemView, PlayerView } from "../../generated/protocol";

/** Whether a phone's sheet may stay over the story. A foe's reply or a strange item's surprise must be seen. */
export function isUneventful(view: PlayerView, item: ItemView): boolean {
  return item.identified && !view.fight;
}
