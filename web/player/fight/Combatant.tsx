import type { ComponentChildren } from "preact";
import type { FoeView } from "../../generated/protocol";
import { Portrait } from "../../ui/display/Portrait";
import { HealthBar } from "../party/HealthBar";
import "./Combatant.css";

interface Props {
  who: Pick<FoeView, "name" | "picture" | "health">;
  note?: string | undefined;
  /** What is left to spend on abilities. */
  reserves?: string[] | undefined;
  fallen: boolean;
  active?: boolean;
  children?: ComponentChildren;
}

/** One of either side in a fight. */
export function Combatant({
  who: { name, picture, health },
  note,
  reserves,
  fallen,
  active = false,
  children,
}: Props) {
  return (
    <li class="combatant row" data-fallen={fallen} aria-current={active || undefined}>
      <Portrait asset={picture?.asset} name={name} />
      <div class="combatant-facts grow">
        <p>
          <bdi>{name}</bdi> {note && <span>{note}</span>}
        </p>
        {health && <HealthBar health={health} owner={name} />}
        {reserves?.map((reserve) => (
          <span key={reserve} class="combatant-reserve fine-print" dir="auto">
            {reserve}
          </span>
        ))}
      </div>
      {children}
    </li>
  );
}
