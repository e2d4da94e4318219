import { mayType } from "../../platform/kiosk";
import { onPanel } from "../fight/FightPanel";
import { ChoiceButton } from "../play/ChoiceButton";
import { usePlay } from "../play/usePlay";
import "./Suggestions.css";

/** Things worth trying next, for a player who would rather tap than type. */
export function Suggestions() {
  const { view } = usePlay();
  const suggestions = view.suggestions.filter((choice) => !onPanel(view.fight, choice));
  if (suggestions.length === 0) return null;
  return (
    <ul
      class="suggestions bare-list cluster"
      aria-label="Suggested actions"
      data-resting-focus={!mayType() || undefined}
    >
      {suggestions.map((choice) => (
        <li key={choice.label}>
          <ChoiceButton choice={choice} />
        </li>
      ))}
    </ul>
  );
}
