import type { Choice, FightView } from "../../generated/protocol";
import { Icon } from "../../ui/display/Icon";
import { standing } from "../party/standing";
import { ChoiceButton } from "../play/ChoiceButton";
import { usePlay } from "../play/usePlay";
import { Abilities } from "./Abilities";
import { Combatant } from "./Combatant";
import "./FightPanel.css";

/** Under the story during a fight: both sides, the round, and the ways to end it. */
export function FightPanel() {
  const { fight, party } = usePlay().view;
  if (!fight) return null;
  const several = party.length > 1;
  return (
    <section class="fight" aria-label="Fight">
      <div class="fight-head row">
        <Icon name="sword" />
        <h3>Round {fight.round}</h3>
        <p class="muted">{several ? `${party.find(({ active }) => active)?.name}’s go` : "Your go"}</p>
        {fight.flee ? (
          <ChoiceButton choice={{ ...fight.flee, check: "" }} title={fight.flee.check} />
        ) : (
          <span class="muted">No way out</span>
        )}
      </div>
      <ul class="bare-list fight-foes" aria-label="Foes">
        {fight.foes.map((foe, index) => (
          <Combatant
            key={index}
            who={foe}
            fallen={!foe.attack}
            note={
              foe.attack
                ? [foe.health?.word, foe.held_up && "held up"].filter(Boolean).join(", ")
                : "defeated"
            }
          >
            {foe.attack && (
              <ChoiceButton choice={{ ...foe.attack, check: "" }} variant="primary" title={foe.attack.check}>
                Attack <span class="visually-hidden">{foe.attack.label.replace(/^Attack /, "")}</span>
              </ChoiceButton>
            )}
            <Abilities abilities={foe.abilities} />
          </Combatant>
        ))}
      </ul>
      <ul class="bare-list fight-party" aria-label="Your side">
        {party.map((member, index) => (
          <Combatant
            key={index}
            who={member}
            reserves={fight.party_reserves?.[index]}
            fallen={member.down}
            active={several && member.active}
            note={[several ? standing(member) : member.health?.word, member.invisible && "invisible"]
              .filter(Boolean)
              .join(", ")}
          >
            <Abilities abilities={fight.party_abilities?.[index]} />
          </Combatant>
        ))}
        {fight.allies?.map((ally, index) => (
          <Combatant
            key={`ally ${index}`}
            who={ally}
            fallen={ally.status === "down"}
            note={ally.status || ally.health?.word}
          >
            <Abilities abilities={ally.abilities} />
          </Combatant>
        ))}
      </ul>
    </section>
  );
}

/** Whether the panel has a button that does the same, which then needs no other. */
export function onPanel(fight: FightView | null, { commands }: Choice): boolean {
  if (!fight) return false;
  const others = [...fight.foes, ...(fight.allies ?? [])].flatMap(({ abilities }) => abilities ?? []);
  const abilities = [...others, ...(fight.party_abilities ?? []).flat()].map(({ use }) => use);
  const buttons = [fight.flee, ...fight.foes.map(({ attack }) => attack), ...abilities];
  return buttons.some((button) => JSON.stringify(button?.commands) === JSON.stringify(commands));
}
