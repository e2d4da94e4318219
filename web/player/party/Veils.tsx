import { Chip } from "../../ui/display/Chip";
import { usePlay } from "../play/usePlay";
import "./Veils.css";

/** Who cannot be seen: the whole party, while it sneaks, or one who is invisible. */
export function Veils() {
  const { scene, party } = usePlay().view;
  const invisible = party.filter((member) => member.invisible);
  if (!scene.unseen && invisible.length === 0) return null;
  return (
    <ul class="veils bare-list cluster fine-print" aria-label="Out of sight">
      {scene.unseen && (
        <li>
          <Chip tone="accent" icon="unseen">
            Unseen
          </Chip>
          <span>until you give yourself away</span>
        </li>
      )}
      {invisible.map(({ name }, index) => (
        <li key={index}>
          <Chip tone="accent" icon="spark">
            {party.length > 1 ? `${name}: Invisible` : "Invisible"}
          </Chip>
        </li>
      ))}
    </ul>
  );
}
