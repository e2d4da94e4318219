import type { RunningEffect } from "../../generated/protocol";
import { Icon } from "../../ui/display/Icon";
import { Section } from "../../ui/display/Section";
import { ItemLines } from "./ItemLines";
import "./RunningEffects.css";

/** Timed effects, each with the story time that it has left. */
export function RunningEffects({ effects }: { effects: RunningEffect[] }) {
  return (
    <Section title="In effect">
      <ul class="bare-list running-effects" aria-label="In effect">
        {effects.map(({ name, changes, time_left, percent_left }, index) => (
          <li key={`${name}/${index}`} class="running-effect row">
            <span class="running-dial centred" style={{ "--left": `${percent_left ?? 100}%` }}>
              <Icon name="clock" />
            </span>
            <span class="running-what grow">
              <span dir="auto">{name}</span>
              <ItemLines lines={changes} />
            </span>
            <span class="running-time fine-print">{time_left}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
