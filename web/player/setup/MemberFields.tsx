import { useId, useRef } from "preact/hooks";
import type { CharacterChoice, CharacterOption } from "../../generated/protocol";
import { mayType } from "../../platform/kiosk";
import { type Persona, personas } from "../../platform/storage/personas";
import { Button } from "../../ui/controls/Button";
import { ChoiceCard } from "../../ui/controls/ChoiceCard";
import { Portrait } from "../../ui/display/Portrait";
import { Section } from "../../ui/display/Section";
import { PersonaFields } from "./PersonaFields";
import { TraitPicks } from "./TraitPicks";

/** A place in the party. `persona` is the stored one that it was filled from, which the engine is not told. */
export type Member = CharacterChoice & { persona?: string };

interface Props {
  /** Its place in the party, counting from 0. */
  place: number;
  onRemove: () => void;
  options: CharacterOption[];
  member: Member;
  onMember: (member: Member) => void;
}

const NOBODY: Persona = { id: "", name: "", description: "" };

/** One player character: one of the world's, or the player's own, and then their traits. */
export function MemberFields({ place, onRemove, options, member, onMember }: Props) {
  const group = useId();
  const title = place ? `Player ${place + 1}` : "Who are you?";
  const remove = (
    <Button size="small" variant="quiet" aria-label={`Remove player ${place + 1}`} onClick={onRemove}>
      Remove
    </Button>
  );
  const chosen = options.find(({ entity }) => entity === member.entity);
  const groups = chosen?.trait_groups ?? [];
  const picks =
    member.traits ??
    groups.flatMap(({ traits }) => traits.filter(({ picked }) => picked).map(({ id }) => id));
  const blank = mayType() ? "Give yourself a name and a few words." : "Step into the story as yourself.";
  const own = !member.entity;
  // Another tab may have deleted it, and then what is typed here is a new one.
  const persona = personas.value.find(({ id }) => id === member.persona)?.id ?? "";
  // A look at another character must not cost the player what they had typed.
  const typed = useRef(NOBODY);
  const draft = { id: persona, name: member.name ?? "", description: member.description ?? "" };
  if (own && !persona) typed.current = draft;
  else if (personas.value.some(({ name }) => name === typed.current.name.trim())) typed.current = NOBODY;
  const become = ({ id, name, description }: Persona) =>
    onMember({ ...(own && member), entity: "", persona: id, name, description });
  return (
    <>
      <Section title={title} aside={place > 0 && remove}>
        <fieldset class="cast-options" aria-label={title}>
          {options
            .filter(({ entity }) => entity)
            .map(({ entity, name, description, picture }) => (
              <ChoiceCard
                key={entity}
                group={group}
                title={name}
                figure={<Portrait asset={picture?.asset} name={name} />}
                checked={entity === member.entity}
                onValue={() => onMember({ entity })}
              >
                {description}
              </ChoiceCard>
            ))}
          {options.some(({ entity }) => !entity) &&
            [...personas.value, NOBODY].map((one) => (
              <ChoiceCard
                key={`persona/${one.id}`}
                group={group}
                title={one.name || "Someone of your own"}
                figure={<Portrait asset={undefined} name={one.name || "?"} />}
                checked={own && one.id === persona}
                onValue={() => become(one.id ? one : typed.current)}
              >
                <span class="two-lines">{one.id ? one.description || "Your persona." : blank}</span>
              </ChoiceCard>
            ))}
          {own && mayType() && <PersonaFields draft={draft} other={place > 0} onDraft={become} />}
        </fieldset>
      </Section>
      {groups.map((one) => (
        <TraitPicks
          key={one.name}
          group={one}
          picks={picks}
          onPicks={(traits) => onMember({ ...member, traits })}
        />
      ))}
    </>
  );
}
