import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { CharacterChoice, OfferView, Wish } from "../../../generated/protocol";
import { mayType } from "../../../platform/kiosk";
import { ChoiceCard } from "../../../ui/controls/ChoiceCard";
import { TextField } from "../../../ui/controls/TextField";
import { Portrait } from "../../../ui/display/Portrait";
import { Section } from "../../../ui/display/Section";
import { TraitPicks } from "../../setup/TraitPicks";

interface Props {
  offer: OfferView;
  wish: Wish;
  onWish: (wish: Wish) => void;
  /** The one of the party whom they played before, who is offered first. */
  former: string | undefined;
  /** They watch already. */
  watching?: boolean;
}

/** The part that a guest asks for: one of the world's characters, their own, one of the host's, or none. */
export function WishFields({ offer, wish, onWish, former, watching = false }: Props) {
  const group = useId();
  const { part = "any", character = {} } = wish;
  const chosen =
    part === "new" ? offer.characters.find(({ entity }) => entity === character.entity) : undefined;
  const groups = chosen?.trait_groups ?? [];
  const picks =
    character.traits ??
    groups.flatMap(({ traits }) => traits.filter((one) => one.picked).map(({ id }) => id));
  const change = (changes: CharacterChoice) => onWish({ part, character: { ...character, ...changes } });
  const card = (title: string, checked: boolean, value: Wish, about: string, figure?: ComponentChildren) => (
    <ChoiceCard
      key={JSON.stringify(value)}
      group={group}
      title={title}
      figure={figure}
      checked={checked}
      onValue={() => onWish(value)}
    >
      {about}
    </ChoiceCard>
  );
  const memberCard = ({ id, name }: OfferView["members"][number]) =>
    card(
      name,
      part === "member" && wish.member === id,
      { part: "member", member: id },
      id === former
        ? "Your character from before, with all that they carry."
        : "In the party already. The host would hand them over.",
    );
  // Somebody else may have been given the character that was chosen.
  const any =
    part === "any" ||
    (part === "new" && !chosen) ||
    (part === "member" && !offer.members.some(({ id }) => id === wish.member));
  return (
    <>
      <Section title="Who are you?">
        <fieldset class="cast-options" aria-label="Who are you?">
          {offer.members.filter(({ id }) => id === former).map(memberCard)}
          {card("Whoever is free", any, {}, "If the party has no room, you watch.")}
          {offer.characters.map((one) =>
            card(
              one.name || "Someone of your own",
              one === chosen,
              { part: "new", character: { entity: one.entity } },
              one.entity ? one.description : "A new character, named after you unless you say otherwise.",
              <Portrait asset={one.picture?.asset} name={one.name || "?"} />,
            ),
          )}
          {chosen && !chosen.entity && mayType() && (
            <div class="stack cast-persona">
              <TextField
                label="Their name"
                maxLength={120}
                value={character.name ?? ""}
                onValue={(name) => change({ name })}
              />
              <TextField
                label="About them"
                rows={3}
                maxLength={8000}
                value={character.description ?? ""}
                onValue={(description) => change({ description })}
              />
            </div>
          )}
          {offer.members.filter(({ id }) => id !== former).map(memberCard)}
          {!watching && card("Just watch", part === "watch", { part: "watch" }, "You can ask to play later.")}
        </fieldset>
      </Section>
      {groups.map((one) => (
        <TraitPicks key={one.name} group={one} picks={picks} onPicks={(traits) => change({ traits })} />
      ))}
    </>
  );
}
