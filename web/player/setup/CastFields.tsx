import { useState } from "preact/hooks";
import type { Setup, SetupView } from "../../generated/protocol";
import { visiting } from "../../platform/kiosk";
import { Button } from "../../ui/controls/Button";
import { Checkbox } from "../../ui/controls/Checkbox";
import { type Member, MemberFields } from "./MemberFields";
import "./CastFields.css";

export type Cast = Omit<Setup, "seed">;

export interface CastProps {
  view: SetupView;
  cast: Cast;
  onCast: (cast: Cast) => void;
}

export function defaultCast(view: SetupView): Cast {
  return { party: [{ entity: view.characters.find(({ mature }) => !mature)?.entity ?? "" }] };
}

/** Who the player will be, who plays with them, and whether the journey has rules and mature content. */
export function CastFields({ view, cast, onCast }: CastProps) {
  const [personaIds, setPersonaIds] = useState<string[]>([]);
  const party: Member[] = (cast.party ?? []).map((member, index) => ({
    ...member,
    persona: personaIds[index] ?? "",
  }));
  const change = (members: Member[], mature = cast.mature ?? false) => {
    setPersonaIds(members.map(({ persona }) => persona ?? ""));
    onCast({ ...cast, party: members.map(({ persona: _, ...member }) => member), mature });
  };
  const optionsBeside = (others: Member[]) =>
    view.characters.filter(
      ({ entity, mature }) =>
        (cast.mature || !mature) && !(entity && others.some((one) => one.entity === entity)),
    );
  const [next] = party.length < view.party_size ? optionsBeside(party) : [];
  const allowMature = (mature: boolean) => {
    const staying = party.filter(
      ({ entity }) => mature || !view.characters.some((one) => one.entity === entity && one.mature),
    );
    change(staying.length > 0 ? staying : (defaultCast(view).party ?? []), mature);
  };

  return (
    <div class="cast">
      {view.story_only && (
        <Checkbox
          label="Story only"
          hint="No inventory, money, health, dice or levels, for the whole of this journey."
          checked={cast.story_only ?? false}
          onValue={(story_only) => onCast({ ...cast, story_only })}
        />
      )}
      {party.map((member, index) => {
        const others = party.filter((one) => one !== member);
        return (
          <MemberFields
            key={index}
            place={index}
            onRemove={() => change(others)}
            options={optionsBeside(others)}
            member={member}
            onMember={(changed) => change(party.map((one) => (one === member ? changed : one)))}
          />
        );
      })}
      {next && (
        <div class="cluster">
          <Button size="small" icon="plus" onClick={() => change([...party, { entity: next.entity }])}>
            Add another player
          </Button>
          <span class="muted">Up to {view.party_size} can take turns on this device.</span>
        </div>
      )}
      {view.has_mature && !visiting() && (
        <Checkbox
          label="Mature content"
          hint="Adds what the author has marked for adults, for the whole of this journey."
          checked={cast.mature ?? false}
          onValue={allowMature}
        />
      )}
    </div>
  );
}
