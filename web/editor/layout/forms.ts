/**
 * How each model's fields are arranged. A form is `fields | Heading: fields | …`, or several of those
 * by tab. A star after a field or a tab keeps it for Advanced mode, and a question mark
 * after a heading folds its group away while its fields are empty. Fields that are not named here,
 * and models that are not, follow in the schema's order.
 */
export const FORMS: Record<string, string | Record<string, string>> = {
  Location: {
    Description:
      "name description lore parent indoors dark | Storyteller: narrator stand_in grows | More: aliases* variants* position* author_notes",
    Connections: "exits",
    Contents: "items creatures features | Searching: search_difficulty",
    Entry: "gate",
    Actions: "actions",
    Events: "events",
    Clock: "clock",
    Ambient: "sound particles",
    Image: "backdrops scenery",
  },
  Entity: {
    Profile:
      "name role playable description pictures | Storyteller: narrator | More: plural* aliases* variants* mature* author_notes",
    Whereabouts: "home attitude concealment alertness* placement clue schedule",
    Talk: "greetings replies topics shrug actions",
    Items: "body items | Trade: trades purse* buys_at shop_hours wares",
    Sheet: "stats traits possible_traits* rows*",
    Fighting: "fighter",
    Plans: "plans",
  },
  Item: {
    Profile: "name rarity icon pictures | More: plural* aliases* mature* author_notes",
    Descriptions: `description | Storyteller: tell reads narrator summary* tell_undiscovered*
      | While unidentified: unidentified_name unidentified_description | While hidden: clue placement`,
    Properties: `Worth: value currency | What it is: holds light state key locked_text burns
      | Copies: stackable bound fixed
      | Using it: uses when_empty becomes empty_state use_text
      | Equipment?: slots fills damage bonuses | The story's limits: open_to_story`,
    Effects: "effects actions",
    Requirements: "requires",
    Codex: "text secret spoiler unlisted | How players find it: found_by_lore found_by_holding announce",
    "Scripts*": "scripts",
    "Placeholders*": "placeholders",
  },
  CodexEntry: `name type summary picture text | In the Codex: secret spoiler unlisted
    | How players find it: found_by_lore announce | More: aliases* mature* author_notes`,
  LoreEntry: `name text | When the narrator is told: always secret keys secondary_keys* secondary_rule* priority*
    when* mature* | How keywords match: match* case_sensitive* patterns* looks_in* brings_up_others*`,
  Action: `name text target cost effects | When it can be done: when otherwise once suggested | Dice: check plans failure
    | An answer?: answer question wrong | A conversation?: replies back_to
    | More: phrases direction* minutes* quiet* mature*`,
  Rule: `name | When: trigger commands except_for place item entity skill at when | Then: instead text effects direction*
    | How often: repeat cooldown chance mature*`,
  Stat: `name description | Numbers: start min max regen | Who has it: scope hidden mature*
    | The story's limits: open_to_story locks* story_cap* | Ranges: bands levels*`,
  Trait: `name description narrator* | Who has it: group for_players* starts_on switchable automatic requires
    | What it does: modifiers body* invisible*`,
  Boost:
    "name description kind amount skills | Cost: stat points item used_up while_equipped | More: mature*",
  Dice: "system stop_for_rolls plans boosts skills ladder* | What is rolled to: search sneak steal",
  InventorySettings: "track title equip_buttons invent_bonuses columns*",
  Clock: "start sunrise day_length* | How long things take: action travel weather",
  Body: "name figure picture opacity slots height*",
  Exit: "to when locked_text secret direction minutes text one_way plans",
  Gate: "Hard gate: item when locked_text plans | Soft gate: hint",
  Placement: "item quantity contents concealment equipped placement clue starts_here respawn cap cells*",
  Spawn: "entity quantity concealment placement clue starts_here respawn cap",
  Feature: "name description effects when* aliases* variants*",
  Outcome: "text effects direction*",
  PlanOutcome: "allowed when difficulty minutes text effects direction* failure",
  PersonPlan: "aim allowed when difficulty minutes text effects direction* failure",
  Level: "name at_least text effects direction*",
  Picture: "file alt when tags*",
  ActionCheck: "skill difficulty situations*",
};

/** Words before a field on the head of a row, where its value alone would not say what it is. */
export const HEAD_WORDS: Record<string, string> = { "Stop.at": "From", "Stop.place": "at" };

/** The fields on the head of a row, which show while it is folded. Its first field, if it is not here. */
export const HEADS: Record<string, string> = {
  Action: "name",
  Band: "word at_least",
  BodySlot: "slot capacity",
  Bonus: "amount skill",
  Box: "x y width height",
  Cell: "column value",
  Coin: "item worth",
  ActionCost: "amount stat",
  Exit: "to",
  Feature: "name",
  ItemEffect: "timing",
  Level: "at_least name",
  LootRow: "item",
  Modifier: "amount stat facet",
  PersonPlan: "aim",
  Picture: "file",
  Placement: "item quantity",
  Rule: "name",
  Rung: "name target",
  SheetRow: "table row",
  Skill: "name stat",
  Spawn: "entity quantity",
  StatValue: "stat value",
  Stop: "at place",
};
