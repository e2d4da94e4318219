import type { AbilityView } from "../../generated/protocol";
import { ChoiceButton } from "../play/ChoiceButton";

/** What can be done to one combatant. Its row says who that is, so only a screen reader is told again. */
export function Abilities({ abilities }: { abilities: AbilityView[] | undefined }) {
  if (!abilities?.length) return null;
  return (
    <div class="combatant-abilities cluster">
      {abilities.map(({ name, use }) => (
        <ChoiceButton key={name} choice={{ ...use, check: "" }} title={use.check}>
          <span dir="auto">
            {name} <span class="visually-hidden">{use.label.slice(name.length).trim()}</span>
          </span>
        </ChoiceButton>
      ))}
    </div>
  );
}
