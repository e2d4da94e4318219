import type { IconName } from "../../ui/display/Icon";

export interface Kind {
  word: string;
  /** What the list of them is called. */
  heading: string;
  icon: IconName;
  /** The label of its text. */
  text: string;
  /** What deleting it does. */
  deleting: string;
}

const KINDS: Record<string, Kind> = {
  place: {
    word: "Place",
    heading: "Places",
    icon: "pin",
    text: "Description",
    deleting: "It leaves the map. Whoever and whatever is there moves to the place that it was reached from.",
  },
  person: {
    word: "Person",
    heading: "People",
    icon: "person",
    text: "Description",
    deleting: "They leave the story. Whatever they carry is left where they were.",
  },
  item: {
    word: "Item",
    heading: "Items",
    icon: "bag",
    text: "Description",
    deleting: "Every copy of it goes, whoever has it.",
  },
  quest: {
    word: "Quest",
    heading: "Quests",
    icon: "flag",
    text: "Description",
    deleting: "It leaves the journal.",
  },
};

const FACTS: Kind = {
  word: "Facts",
  heading: "Facts",
  icon: "book",
  text: "Facts, one to a line",
  deleting: "Its page leaves the Codex, and the storyteller is no longer reminded of it.",
};

export const ALL_KINDS = [...Object.values(KINDS), FACTS];

export const kindOf = ({ kind }: { kind: string }): Kind => KINDS[kind] ?? FACTS;
