import { useId } from "preact/hooks";
import { ChoiceCard } from "../../ui/controls/ChoiceCard";
import { Section } from "../../ui/display/Section";
import type { CastProps } from "./CastFields";

const TITLE = "How does it begin?";

/** The choice of opening passage, in a world that has several. */
export function OpeningPicks({ view, cast, onCast }: CastProps) {
  const group = useId();
  if (!view.openings) return null;
  const first = cast.party?.[0];
  const played = view.characters.find(({ entity }) => entity === first?.entity);
  const player = first?.name?.trim() || played?.name || view.default_name;
  return (
    <Section title={TITLE}>
      <fieldset class="cast-options" aria-label={TITLE}>
        {view.openings.map(({ name, excerpt }, opening) => (
          <ChoiceCard
            key={opening}
            group={group}
            title={name}
            checked={opening === (cast.opening ?? 0)}
            onValue={() => onCast({ ...cast, opening })}
          >
            {excerpt.join(player)}
          </ChoiceCard>
        ))}
      </fieldset>
    </Section>
  );
}
