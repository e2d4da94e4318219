import { usePlay } from "../play/usePlay";
import "./Vitals.css";

/** On a phone, a long passage pushes the fight panel out of sight. This line from it stays in view. */
export function Vitals() {
  const { fight, party } = usePlay().view;
  const index = party.findIndex(({ active }) => active);
  const member = party[index];
  if (!fight || !member) return null;
  const health = member.health ? [`${member.health.name} ${member.health.reading}`] : [];
  const readings = [...health, ...(fight.party_reserves?.[index] ?? [])];
  if (readings.length === 0) return null;
  return (
    <p class="fight-vitals" aria-hidden="true">
      {[...(party.length > 1 ? [member.name] : []), ...readings].join(" · ")}
    </p>
  );
}
