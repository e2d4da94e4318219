import type { Setup, SetupView } from "../../generated/protocol";
import { ChoiceCard } from "../../ui/ChoiceCard";
import { Portrait } from "../../ui/Portrait";
import { Section } from "../../ui/Section";
import { TextField } from "../../ui/TextField";

export type Cast = Omit<Setup, "seed">;

export function defaultCast(view: SetupView): Cast {
  return { party: [{ entity: view.characters.find(({ mature }) => !mature)?.entity ?? "" }] };
}

/** Who the player will be. */
export function CastFields({
  view,
  cast,
  onCast,
}: {
  view: SetupView;
  cast: Cast;
  onCast: (cast: Cast) => void;
}) {
  const [chosen = {}] = cast.party ?? [];
  const change = (changes: typeof chosen) => onCast({ ...cast, party: [{ ...chosen, ...changes }] });
  return (
    <Section title="Who are you?">
      <div class="stack" style={{ gap: "var(--space-2)" }}>
        {view.characters
          .filter(({ mature }) => !mature)
          .map(({ entity, name, description, picture }) => (
            <ChoiceCard
              key={entity}
              group="character"
              title={name || "Someone of your own"}
              figure={<Portrait asset={picture?.asset} name={name || "?"} />}
              checked={entity === chosen.entity}
              onValue={() => onCast({ ...cast, party: [{ entity }] })}
            >
              {entity ? description : "Give yourself a name and a few words."}
            </ChoiceCard>
          ))}
        {!chosen.entity && (
          <>
            <TextField
              label="Your name"
              maxLength={60}
              value={chosen.name ?? ""}
              onValue={(name) => change({ name })}
            />
            <TextField
              label="About you"
              rows={3}
              value={chosen.description ?? ""}
              onValue={(description) => change({ description })}
            />
          </>
        )}
      </div>
    </Section>
  );
}
