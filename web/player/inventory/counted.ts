import type { Choice, CountedButton } from "../../generated/protocol";

/** A button's choice, for so many copies. */
export function counted({ choice, most }: CountedButton, wanted: number): Choice {
  const quantity = Math.min(wanted, most);
  if (quantity <= 1) return choice;
  const commands = choice.commands.map((command) => ({ ...command, quantity }));
  return { ...choice, label: `${choice.label} ×${quantity}`, commands };
}
