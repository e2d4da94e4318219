import type { PersonView } from "../../generated/protocol";
import { mayType } from "../../platform/kiosk";
import { useShortlist } from "../../ui/behaviour/useShortlist";
import { Button } from "../../ui/controls/Button";
import { TextField } from "../../ui/controls/TextField";
import { EmptyState } from "../../ui/display/EmptyState";
import { Section } from "../../ui/display/Section";
import { usePlay } from "../play/usePlay";
import { FellowPlayers } from "./FellowPlayers";
import { PersonRow } from "./PersonRow";

const GROUPS = ["Companions", "Here", "Elsewhere"] as const;

const groupOf = ({ companion, here }: PersonView) => (companion ? "Companions" : here ? "Here" : "Elsewhere");

/** Everybody whom the party has met. Of those who are elsewhere, the newest come first. */
export function PeopleTab() {
  const { people = [], party } = usePlay().view;
  const ordered = GROUPS.flatMap((group) => {
    const members = people.filter((person) => groupOf(person) === group);
    return group === "Elsewhere" ? members.reverse() : members;
  });
  const list = useShortlist(ordered, ({ name, where, description }) => `${name} ${where} ${description}`);
  if (people.length === 0 && party.length < 2) {
    return (
      <EmptyState icon="people" title="You have met nobody yet">
        Go and find somebody to talk to. Everybody you meet is noted here, with what they think of you.
      </EmptyState>
    );
  }
  return (
    <>
      {list.searchable && mayType() && (
        <div class="people-search">
          <TextField
            kind="search"
            label="Search the people"
            placeholder="A name, a place or a look"
            value={list.query}
            onValue={list.search}
          />
        </div>
      )}
      {!list.query && <FellowPlayers />}
      {GROUPS.map((group) => {
        const members = list.shown.filter((person) => groupOf(person) === group);
        return (
          members.length > 0 && (
            <Section key={group} title={group}>
              <ul class="bare-list" aria-label={group}>
                {members.map((person) => (
                  <PersonRow key={person.id} person={person} />
                ))}
              </ul>
            </Section>
          )
        );
      })}
      {list.shown.length === 0 && people.length > 0 && (
        <EmptyState icon="search" title="Nobody matches">
          Try fewer words, or other ones.
        </EmptyState>
      )}
      {list.more > 0 && (
        <Button class="people-more" size="small" icon="down" data-repeats onClick={list.showMore}>
          Show more ({list.more} left)
        </Button>
      )}
    </>
  );
}
