/** What fields, rows and choices are called, where the format's own word would not do. */
import { type Data, recordsOf, titleOf } from "../draft/data";
import { fieldsOf } from "../forms/schema";

/** By `Model.field`, or by the field alone for every model. */
const LABELS: Record<string, string> = {
  aliases: "Other names",
  allowed: "A plan can work",
  announce: "Show a “New Codex entry” card when found",
  at_least: "At least",
  cap: "Most at once",
  clue: "Clue while hidden",
  concealment: "Hidden",
  direction: "Direction for the narrator",
  found_by_lore: "Reveal with lore entry",
  locked_text: "Text while locked",
  mature: "Only if mature content is on",
  minutes: "Takes",
  narrator: "Only for the storyteller",
  open_to_story: "Open to the story",
  respawn: "Comes back every",
  unlisted: "Hide from the Codex",
  variants: "Other descriptions",
  when: "Only when",
  "World.accent": "Colour",
  "World.announce_codex": "Allow “New Codex entry” cards",
  "World.id": "World id",
  "World.intro": "Opening passage",
  "World.openings": "Other openings",
  "World.own_personas": "Players may bring their own persona",
  "World.story_only": "Players may choose story only",
  "Location.stand_in": "The story may name it",
  "World.player_items": "Every player starts with",
  "World.start": "Starting location",
  "World.tell_summary": "The storyteller reads the summary",
  "Action.check": "Roll for it",
  "Action.failure": "Something happens on a failure",
  "Action.once": "Only once",
  "Action.otherwise": "Text when it is too soon",
  "Action.phrases": "Other ways to type it",
  "Action.plans": "A player’s own plan can stand in for it",
  "Action.suggested": "Offer it as a button",
  "Body.figure": "Backdrop",
  "Boost.item": "Costs an item",
  "Boost.stat": "Costs points of",
  "Boost.while_equipped": "Only while equipped",
  "Clock.action": "An action",
  "Clock.start": "Journeys begin at",
  "Clock.travel": "A connection",
  "Clock.weather": "A spell of weather",
  "CodexEntry.name": "Title",
  "Combat.defeat": "Something happens when the party falls",
  "Dice.boosts": "Offer boosts",
  "Dice.ladder": "Difficulty ladder",
  "Dice.plans": "Players may try plans of their own",
  "Ending.when": "Ends by itself when",
  "Entity.alertness": "Hard to sneak past",
  "Entity.buys_at": "Buys at (%)",
  "Entity.concealment": "Starts hidden",
  "Entity.fighter": "Can fight",
  "Entity.items": "Starting items",
  "Entity.plans": "Players’ plans against them",
  "Entity.purse": "Money can run out",
  "Entity.rows": "Sheet rows",
  "Entity.shrug": "When asked about anything else",
  "Exit.direction": "Direction",
  "Exit.one_way": "One-way: there is no way back",
  "Exit.plans": "Decide what a player’s own plan does at this lock",
  "Exit.text": "Text on the way",
  "Exit.to": "Leads to",
  "Exit.when": "Open only when",
  "Gate.item": "Item needed",
  "Gate.plans": "Decide what a player’s own plan does at this gate",
  "InventorySettings.invent_bonuses": "The storyteller can invent items with bonuses",
  "InventorySettings.track": "Track inventory",
  "Item.bonuses": "While equipped",
  "Item.empty_state": "State when empty",
  "Item.fills": "Takes",
  "Item.found_by_holding": "Reveal when the player picks it up",
  "Item.reads": "The storyteller reads",
  "Item.requires": "Equip requirements",
  "Item.summary": "Summary for the storyteller",
  "Item.tell": "Tell the storyteller about it",
  "Item.tell_undiscovered": "Even while it is hidden until found",
  "Item.text": "Codex text",
  "Item.use_text": "Text on use",
  "Location.clock": "It has its own clock",
  "Location.exits": "Connections",
  "Location.features": "Scenery",
  "Location.parent": "Lies inside",
  "Location.position": "Fix its place on the map",
  "Location.scenery": "Drawn backdrop",
  "Location.sound": "Ambient sound",
  "LoreEntry.always": "Every turn",
  "LoreEntry.keys": "Keywords",
  "LoreEntry.looks_in": "Look for keywords in",
  "LoreEntry.patterns": "Regular expressions",
  "LoreEntry.secondary_keys": "Second keywords",
  "LoreEntry.secondary_rule": "Second keywords needed",
  "PersonPlan.aim": "Kind of plan",
  "PersonPlan.difficulty": "Lowest difficulty",
  "PersonPlan.failure": "Something happens on a failure",
  "PlanOutcome.difficulty": "Lowest difficulty",
  "PlanOutcome.failure": "Something happens on a failure",
  "Picture.alt": "What it shows",
  "Picture.file": "Picture",
  "Rule.at": "At the time",
  "Rule.entity": "Character",
  "Rule.chance": "Chance (%)",
  "Rule.repeat": "Can happen again",
  "Scripts.equipped": "When Equipped",
  "Scripts.gained": "When Gained",
  "Scripts.lost": "When Lost",
  "Scripts.unequipped": "When Unequipped",
  "Scripts.used": "When Used",
  "Stat.start": "Starts at",
  "StoryLimits.minutes": "Time",
  "Trait.requires": "Requirements",
};

/** In place of help that speaks of how a file is written. */
const HINTS: Record<string, string> = {
  name: "",
  allowed: "Untick it to forbid plans. The text is then what the player is told.",
  clue: "What the scene shows until it is found.",
  author_notes: "Only you see these.",
  concealment:
    "Hidden from the player: the narrator knows of it, and the story or a rule can reveal it. Hidden until found: not even the narrator knows, and only a search or a rule finds it.",
  effects: "",
  one_way: "",
  stats: "",
  "World.player_items": "Coins go here too. A persona's own items come after these.",
  "Dice.boosts": "",
  "Dice.search": "",
  "Dice.sneak": "",
  "Dice.steal": "The sneaking skill, if left blank.",
  "LoreEntry.match": "Loosely, a phrase or a word in another alphabet may be part of a longer word.",
  "LoreEntry.secondary_rule": "",
  "World.intro": "Here and in any other text, {player} becomes the name of the player’s character.",
  "World.tell_summary": "",
  "Entity.narrator": "Motives, secrets and manner. Players never see this.",
  "Location.features": "Things to look at, which cannot be picked up.",
  "Location.narrator": "What the narrator should know here. Players never see this.",
  "Trait.narrator": "How to play it. Players never see this.",
  "Action.plans":
    "The same effects by other means, such as a bribe for an argument, and never at a lower difficulty.",
  "Action.when": "",
  "Dice.plans": "Such as a bribe, a climb or a haggle. The rules fix what is at stake before the roll.",
  "Entity.plans":
    "Add to what a plan does to them, or forbid it. The first that fits counts. With none, the usual rules apply.",
  "Exit.plans":
    "Let plans through, or forbid them. Otherwise a plan passes only by standing in for an action with a roll that opens the way.",
  "Gate.plans": "Let plans past the condition, or forbid them. No plan does without the item.",
  "Item.open_to_story":
    "A model may give, take and use it even if the plot depends on it. The Test Bench shows what is closed.",
  "PersonPlan.difficulty": "",
  "PlanOutcome.difficulty": "",
  "Stat.open_to_story":
    "A model may carry it past its levels and the numbers that the plot tests. The Test Bench shows what is closed.",
  "Exit.when": "",
  "Rule.when": "",
  item: "",
  quantity: "",
  "World.id": "Journeys are tied to this. Change it only to make a separate world of a copy.",
  "Entity.role":
    "A persona exists only when played. The Custom Persona lends its Body and sheet to a player's own.",
  "Entity.body": "Which slots it has. With None it can carry things, but not equip them.",
  "Gate.item": "Somebody in the party must hold this. It is not used up.",
  "InventorySettings.track": "With Auto, there is an inventory if the world has items or tracked money.",
  "Item.clue": "What the scene shows while a copy is hidden until found.",
  "Item.placement": "Where a search must look for a copy that is hidden until found.",
  "Item.tell_undiscovered": "Tell the storyteller even before any copy has been found.",
  "Item.currency": "With no currency, it has no price.",
  "Item.effects": "What it does to its owner's stats and traits.",
  "Item.name": "Unique in the world.",
  "Item.reads": "",
  "Item.slots": "Where it is equipped, in the order tried. Type a new name to make a slot.",
  "Rule.at": "Whenever time passes, if left blank.",
  "Rule.entity": "",
  "Rule.skill": "",
  "Rule.trigger": "",
  "Stat.start": "How much there is when a journey begins.",
};

/** By `field.value`, or `Model.field.value`. */
const OPTIONS: Record<string, string> = {
  true: "Yes",
  false: "No",
  null: "Either way",
  "aim.any": "Any plan",
  "aim.calm": "To calm them",
  "aim.harm": "To hurt them",
  "aim.hinder": "To hold up or distract them",
  "aim.price": "To haggle with them",
  "aim.sway": "To win them over",
  "aim.take": "To take something from them",
  "attitude.attacks": "Attacks on sight",
  "concealment.visible": "In plain sight",
  "concealment.concealed": "Hidden from the player",
  "concealment.undiscovered": "Hidden until found",
  "figure.custom": "Custom Image",
  "fills.all": "All of its slots",
  "fills.either": "Either of its slots",
  "looks_in.story": "The recent story",
  "looks_in.lore": "Other entries",
  "match.words": "Whole words",
  "match.loose": "Loosely",
  "kind.reroll": "Reroll, keeping the better",
  "kind.sure": "Sure success",
  "locks.lower": "It cannot lower the value",
  "locks.lower_max": "It cannot lower the maximum",
  "locks.raise": "It cannot raise the value",
  "locks.raise_max": "It cannot raise the maximum",
  "reads.codex": "Description + Codex text",
  "reads.description": "The description",
  "reads.own": "Its own text",
  "role.custom": "Custom Persona",
  "scope.global": "One for the whole world",
  "scope.listed": "Only those who list it",
  "scope.players": "Every player character",
  "system.2d6": "2d6 + skill",
  "system.d20": "d20 + skill",
  "timing.equipped": "While Equipped",
  "timing.obtained": "On First Obtain",
  "timing.owned": "While Owned",
  "timing.used": "After Use",
  "trigger.defeat": "When a foe falls",
  "trigger.enter": "On entering",
  "trigger.equip": "On equipping an item",
  "trigger.failure": "On a failed check",
  "trigger.find": "On finding something",
  "trigger.gain": "On gaining an item",
  "trigger.leave": "On leaving",
  "trigger.lose": "On losing an item",
  "trigger.start": "At the start",
  "trigger.success": "On a passed check",
  "trigger.time": "As time passes",
  "trigger.turn": "Each turn",
  "trigger.unequip": "On unequipping an item",
  "trigger.use": "On using an item",
  "unseen.true": "Unseen",
  "unseen.false": "Seen",
};

/** What an empty reference comes to. */
const BLANKS: Record<string, string> = {
  alertness: "Usual",
  defence: "Usual",
  difficulty: "Usual",
  search_difficulty: "Easiest",
  who: "Whoever is acting",
  to: "Whoever is acting",
  place: "Anywhere",
  "BringEntity.to": "The party",
  "Entity.home": "Nowhere",
  "ItemTest.who": "The party",
  "Location.parent": "Nothing",
  "LootRow.item": "Nothing",
  "PayMoney.to": "Nobody",
  "Rule.entity": "Anyone",
  "Rule.item": "Any item",
  "Rule.skill": "Any skill",
  "Skill.stat": "No stat",
  "Trait.body": "No change",
  "Dice.steal": "As for sneaking",
  "World.start": "The first location",
};

/** What a row is called, by its list or else its model. */
const NOUNS: Record<string, string> = {
  "Entity.greetings": "greeting",
  "Entity.topics": "topic",
  "Location.backdrops": "backdrop",
  "Location.events": "event",
  "Objective.hints": "hint",
  Body: "Body",
  BodySlot: "slot",
  CodexEntry: "entry",
  Entity: "character",
  Exit: "connection",
  Feature: "scenery",
  ItemEffect: "effect",
  LootRow: "row",
  Passage: "description",
  PersonPlan: "outcome",
  Placement: "item",
  Rung: "difficulty",
  SheetText: "text row",
  Spawn: "creature",
  StatValue: "stat",
};

export const KIND_NOUNS: Record<string, string> = {
  body: "Body",
  currency: "currency",
  ending: "ending",
  entity: "character",
  entry: "Codex entry",
  item: "item",
  location: "location",
  loot: "loot table",
  lore: "lore entry",
  objective: "objective",
  skill: "skill",
  slot: "slot",
  stat: "stat",
  table: "sheet table",
  text: "text row",
  trait: "trait",
  trait_group: "group",
  weather: "weather",
};

export function sentenceCase(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1).replaceAll("_", " ");
}

export function labelOf(model: string, name: string, part: Data = {}): string {
  if (model === "Item" && name === "narrator" && part.reads === "own") return "Storyteller text";
  return LABELS[`${model}.${name}`] ?? LABELS[name] ?? sentenceCase(name);
}

/** The format's help for a field, unless it only repeats the label. */
export function hintOf(model: string, name: string, part: Data): string | undefined {
  const help = HINTS[`${model}.${name}`] ?? HINTS[name] ?? fieldsOf(model)[name]?.description ?? "";
  const plain = help.replaceAll("`", "").replaceAll("left out", "left blank");
  const repeats =
    plain.toLowerCase().replace(/^(the|its) /, "") === `${labelOf(model, name, part).toLowerCase()}.`;
  return (!repeats && plain) || undefined;
}

/** In a sentence, a choice that is a plain word keeps its small letter. */
export function optionLabel(model: string, name: string, value: string, inSentence = false): string {
  const own = OPTIONS[`${model}.${name}.${value}`] ?? OPTIONS[`${name}.${value}`] ?? OPTIONS[value];
  return own ?? (inSentence ? value.replaceAll("_", " ") : sentenceCase(value));
}

export function blankOf(model: string, name: string, world: Data): string {
  const kind = model === "Entity" && name === "body" ? "body" : name === "currency" ? "currency" : undefined;
  const first = kind && recordsOf(world, kind)[0];
  if (kind) return first ? `Default (${titleOf(first)})` : "Default";
  const anywhere = fieldsOf(model)[name]?.description?.includes("Anywhere in the scene");
  return anywhere ? "Anyone here" : (BLANKS[`${model}.${name}`] ?? BLANKS[name] ?? "None");
}

export function nounOf(model: string, list = ""): string {
  return NOUNS[list] ?? NOUNS[model] ?? model.replace(/(?<=.)[A-Z]/g, " $&").toLowerCase();
}
