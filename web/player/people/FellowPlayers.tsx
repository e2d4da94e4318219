import { Portrait } from "../../ui/display/Portrait";
import { Section } from "../../ui/display/Section";
import { usePlay } from "../play/usePlay";

/** The rest of the party, who are always here, and who plays each. */
export function FellowPlayers() {
  const { view, screen } = usePlay();
  const { members = [], guests = [], you } = screen.seating ?? {};
  const others = view.party
    .map((member, at) => ({ ...member, id: members[at] }))
    .filter(({ id, active }) => (screen.seating ? id !== you : !active));
  if (others.length === 0) return null;
  return (
    <Section title="In the party">
      <ul class="bare-list stack">
        {others.map(({ id, name, picture }) => {
          const player = guests.find(({ member }) => member === id)?.name;
          return (
            <li key={name} class="cluster">
              <Portrait asset={picture?.asset} name={name} />
              <bdi>{name}</bdi> {player && player !== name && <bdi class="muted">({player})</bdi>}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
