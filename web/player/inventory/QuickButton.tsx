import type { ItemView } from "../../generated/protocol";
import { ChoiceButton } from "../play/ChoiceButton";
import { usePlay } from "../play/usePlay";
import { counted } from "./counted";
import { isUneventful } from "./uneventful";

/** The likeliest thing to do with an item, for the end of its row. Its card has the rest. */
export function QuickButton({ item, lying }: { item: ItemView; lying: boolean }) {
  const uneventful = isUneventful(usePlay().view, item);
  const quick = likeliest(item, lying);
  if (!quick) return null;
  const { text, choice } = quick;
  // What a use does is told in the story, so on a phone the sheet makes way for it.
  return (
    <ChoiceButton choice={choice} stay={uneventful && quick !== item.use} aria-label={choice.label}>
      {text}
    </ChoiceButton>
  );
}

function likeliest({ moves: [take], unequip, equip: [equip], use, handling }: ItemView, lying: boolean) {
  if (lying) return take ? { ...take, choice: counted(take, take.most) } : handling?.[0];
  return [handling?.[0], unequip, equip && { ...equip, text: "Equip" }, use].find(
    (button) => button && !button.obstacle,
  );
}
