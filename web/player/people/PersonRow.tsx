import { useState } from "preact/hooks";
import type { PersonView } from "../../generated/protocol";
import { Button } from "../../ui/controls/Button";
import { Chip } from "../../ui/display/Chip";
import { Icon } from "../../ui/display/Icon";
import { Portrait } from "../../ui/display/Portrait";
import { CorrectButton } from "../corrections/CorrectButton";
import { HealthBar } from "../party/HealthBar";
import { ChoiceButton } from "../play/ChoiceButton";
import { usePlay } from "../play/usePlay";
import "../panel/SightRow.css";
import "./PersonRow.css";

/** Somebody whom the party has met. A companion starts unfolded. */
export function PersonRow({ person }: { person: PersonView }) {
  const { name, picture, here, where, status, regard, regard_word: regardWord } = person;
  const [open, setOpen] = useState(person.companion);
  const note = [status, !here && `last seen: ${where}`, person.trades && "trades"]
    .filter(Boolean)
    .join(" · ");
  return (
    <li class="person">
      <button type="button" class="sight-head row" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Portrait asset={picture?.asset} name={name} />
        <span class="person-title grow column">
          <span class="sight-name" dir="auto">
            {name}
          </span>{" "}
          {note && (
            <span class="sight-name small-note" dir="auto">
              {note}
            </span>
          )}
        </span>{" "}
        {regardWord && <Chip tone={regard > 0 ? "good" : "bad"}>{regardWord}</Chip>}
        <Icon name={open ? "up" : "down"} />
      </button>
      {open && <Details person={person} />}
    </li>
  );
}

function Details({ person }: { person: PersonView }) {
  const { view, openTab } = usePlay();
  const { name, description, health, knows, carrying, choices } = person;
  const trades = person.here && view.inventory?.traders.some((trader) => trader.name === name);
  return (
    <div class="person-details column">
      {health && <HealthBar health={health} owner={name} />}
      {description && <p dir="auto">{description}</p>}
      {!person.regard_word && <p class="muted">Thinks neither well nor ill of you.</p>}
      {knows.length > 0 && (
        <div>
          <h4 class="eyebrow">Knows of you</h4>
          <ul class="person-knows">
            {knows.map((fact) => (
              <li key={fact} dir="auto">
                {fact}
              </li>
            ))}
          </ul>
        </div>
      )}
      {carrying.length > 0 && (
        <div>
          <h4 class="eyebrow">Carries</h4>
          <ul class="bare-list">
            {carrying.map(({ name: thing, quantity, take }, index) => (
              <li key={index} class="person-carries row">
                <span class="grow" dir="auto">
                  {thing} {quantity > 1 && <span class="muted">×{quantity}</span>}
                </span>
                {take && (
                  <ChoiceButton choice={take} aria-label={take.label} stay>
                    Take
                  </ChoiceButton>
                )}
              </li>
            ))}
          </ul>
        </div>
      )}
      <div class="person-buttons cluster">
        {choices.map((choice) => (
          <ChoiceButton key={choice.label} choice={choice} />
        ))}
        {trades && (
          <Button size="small" icon="coins" onClick={() => openTab("inventory", name)}>
            Trade
          </Button>
        )}
        <CorrectButton addition={person.addition} name={name} />
      </div>
    </div>
  );
}
