import { useId } from "preact/hooks";
import type { TraitGroupView } from "../../generated/protocol";
import { ChoiceCard } from "../../ui/controls/ChoiceCard";
import { Chip } from "../../ui/display/Chip";
import { Section } from "../../ui/display/Section";

interface Props {
  group: TraitGroupView;
  /** From all of the character's groups. */
  picks: string[];
  onPicks: (picks: string[]) => void;
}

/** One group of traits, with how many of it may be picked and how many are. */
export function TraitPicks({ group, picks, onPicks }: Props) {
  const id = useId();
  const { name, description, min_picks: least, max_picks: most, traits } = group;
  const own = picks.filter((pick) => traits.some((trait) => trait.id === pick));
  const pick = (trait: string, on: boolean) => {
    const dropped = on && most === 1 ? own : [trait];
    onPicks([...picks.filter((one) => !dropped.includes(one)), ...(on ? [trait] : [])]);
  };
  const count = (
    <span role="status">
      <Chip tone={own.length < least ? "warn" : "neutral"}>
        {own.length < least
          ? `Pick ${least - own.length} more`
          : `${own.length}${most ? ` of ${most}` : ""} picked`}
      </Chip>
    </span>
  );
  return (
    <Section title={name} aside={count}>
      <fieldset aria-label={name} aria-describedby={id}>
        <p id={id} class="muted cast-about" dir="auto">
          {description} {allowance(least, most)}
        </p>
        <div class="cast-traits">
          {traits.map((trait) => (
            <ChoiceCard
              key={trait.id}
              group={least === 1 && most === 1 ? id : undefined}
              title={trait.name}
              checked={own.includes(trait.id)}
              disabled={most > 1 && own.length >= most && !own.includes(trait.id)}
              onValue={(on) => pick(trait.id, on)}
            >
              {trait.description}
            </ChoiceCard>
          ))}
        </div>
      </fieldset>
    </Section>
  );
}

function allowance(least: number, most: number): string {
  if (!most) return least ? `Pick at least ${least}.` : "Pick any that you like.";
  if (least === most) return `Pick ${most}.`;
  return least ? `Pick ${least} to ${most}.` : `Pick up to ${most}.`;
}
