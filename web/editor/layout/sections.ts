/** The editor's navigation: its sections, and which of the world's fields each page edits. */
import type { FunctionComponent } from "preact";
import type { IconName } from "../../ui/display/Icon";
import { type Path, startsWith } from "../draft/data";
import { fieldsOf, isEdited } from "../forms/schema";
import { type Group, parseGroups } from "./arranging";

/** A list of records, a form of the world's own fields, or something purpose-built. */
export interface Page {
  label: string;
  list?: Path;
  /** What the page is for. A list shows it while it is empty. */
  about?: string;
  groups?: Group[];
  Page?: FunctionComponent;
  advanced?: boolean;
}

export interface Section {
  id: string;
  label: string;
  icon: IconName;
  /** The heading that it starts in the navigation. */
  heading?: string;
  pages: Page[];
}

const list = (label: string, path: string, about: string): Page => ({ label, list: path.split("."), about });
const form = (label: string, groups: string): Page => ({ label, groups: parseGroups(groups) });
const advanced = (page: Page): Page => ({ ...page, advanced: true });

const profile = form(
  "Profile",
  "title summary tell_summary* author accent | Pictures: cover icon* | Publishing: credits language* id* | Notes: author_notes",
);

export const SECTIONS: Section[] = [
  {
    id: "overview",
    label: "Overview",
    icon: "lantern",
    heading: "World",
    pages: [
      profile,
      form(
        "Story",
        "intro openings start narrator grows | Players: party_size own_personas story_only corrections",
      ),
      form("Clock", "clock"),
      list("Weather", "weather", "Weather is drawn from this table as time passes, or set by a rule."),
      advanced({
        ...form("Story limits", "story_limits"),
        about:
          "What a model may change in one turn, since a player can talk a narrator into anything. Your own actions and rules are not held to these.",
      }),
    ],
  },
  {
    id: "locations",
    label: "Locations",
    icon: "map",
    pages: [list("Locations", "locations", "A location is somewhere the party can be.")],
  },
  {
    id: "characters",
    label: "Characters",
    icon: "person",
    pages: [list("Characters", "entities", "People to meet, creatures to fight, and personas to play.")],
  },
  {
    id: "items",
    label: "Items",
    icon: "bag",
    pages: [
      list("Items", "items", "Keys, letters, gear and coins: each is defined once, and placed anywhere."),
      form("Starting items and money", "player_items"),
      form("Inventory", "inventory"),
    ],
  },
  {
    id: "equipment",
    label: "Slots and Bodies",
    icon: "shield",
    pages: [
      list("Bodies", "bodies", "A Body says which slots somebody has. The first is everyone's default."),
      list("Slots", "slots", "A slot is a place to equip things, such as Hand or Ring."),
    ],
  },
  {
    id: "currencies",
    label: "Currencies",
    icon: "coins",
    pages: [
      list(
        "Currencies",
        "currencies",
        "What things cost, and what players start with. Money is a number, or coins.",
      ),
    ],
  },
  {
    id: "lore",
    label: "Lore",
    icon: "quill",
    pages: [list("Lore", "lore", "Background that the narrator is given when its keywords come up.")],
  },
  {
    id: "codex",
    label: "Codex",
    icon: "book",
    pages: [
      list("Entries", "codex", "Pages for players to read. Items have pages of their own already."),
      form("Settings", "announce_codex"),
    ],
  },
  {
    id: "actions",
    label: "Actions",
    icon: "spark",
    heading: "Plot",
    pages: [
      list(
        "Actions",
        "actions",
        "What a player can do anywhere. Locations, characters and items have their own.",
      ),
    ],
  },
  {
    id: "rules",
    label: "Rules",
    icon: "branch",
    pages: [list("Rules", "rules", "What happens by itself: a trigger, a condition and some effects.")],
  },
  {
    id: "goals",
    label: "Objectives and endings",
    icon: "flag",
    pages: [
      list("Objectives", "objectives", "Goals in the player's journal, with hints for when they are stuck."),
      list("Endings", "endings", "The ways in which a journey can end."),
    ],
  },
  {
    id: "sheet",
    label: "Stats and sheet",
    icon: "heart",
    heading: "Game",
    pages: [
      list("Stats", "stats", "Numbers that move: abilities, health, reputation."),
      list("Text rows", "texts", "A line of text on the character sheet, which effects can rewrite."),
      list(
        "Sheet tables",
        "tables",
        "Tables on the character sheet, which conditions read and effects write.",
      ),
    ],
  },
  {
    id: "traits",
    label: "Traits",
    icon: "eye",
    pages: [
      list("Traits", "traits", "Qualities that are picked at set-up, granted in play, or automatic."),
      list("Groups", "trait_groups", "A group offers its traits to pick from at set-up."),
    ],
  },
  {
    id: "dice",
    label: "Dice and boosts",
    icon: "dice",
    pages: [
      form("Dice", "dice"),
      list("Boosts", "boosts", "Something to spend on one roll: a reroll, a sure success or a bonus."),
      form("Combat", "combat"),
    ],
  },
  {
    id: "tables",
    label: "Loot tables",
    icon: "list",
    pages: [list("Loot tables", "loot", "Weighted tables that effects and defeated foes draw from.")],
  },
];

/** The world's fields that a page edits. */
export function pathsOf({ list, groups = [] }: Page): Path[] {
  return list ? [list] : groups.flatMap(({ fields }) => fields.map(({ name }) => [name]));
}

export function pageFor(path: Path): { section: Section; page: Page } | undefined {
  for (const section of SECTIONS) {
    const page = section.pages.find((one) => pathsOf(one).some((own) => startsWith(path, own)));
    if (page) return { section, page };
  }
  return undefined;
}

// A field that the format has gained is editable before anybody has chosen its place.
const unplaced = Object.keys(fieldsOf("World")).filter((name) => isEdited("World", name) && !pageFor([name]));
profile.groups?.push({ title: "More", fields: unplaced.map((name) => ({ name, advanced: false })) });
