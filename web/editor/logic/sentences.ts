/**
 * How tests and effects read. `{field}` is that field's control, and `{is|is not}` chooses whether a test
 * is negated. Fields that a sentence leaves out are details, added from the row's menu.
 */
import { MODELS, tagsOf } from "../forms/schema";
import { sentenceCase } from "../layout/wording";

export type Union = "Test" | "Effect";

export interface Phrasing {
  tag: string;
  model: string;
  /** What the menu of kinds calls it, and what it is listed with. */
  label: string;
  topic: string;
  /** Words and `{placeholders}`, in order. */
  pieces: string[];
}

/** By topic, then by leading key: its label, and its sentence. */
type Table = Record<string, Record<string, [string, string]>>;

const TABLES: Record<Union, Table> = {
  Test: {
    Story: {
      flag: ["A flag is set", "The flag {flag} {is set|is not set}"],
      objective: ["An objective has a status", "The objective {objective} {is|is not} {status}"],
    },
    Items: {
      has: ["Somebody has an item", "{who} {has|does not have} {has}"],
      money: ["Somebody has enough money", "{who} {has at least|has less than} {money} in money"],
    },
    Place: {
      at: ["The party is at a location", "The party {is at|is not at} {at}"],
      visited: ["The party has been somewhere", "The party {has been to|has not been to} {visited}"],
      dark: ["It is too dark to see", "The party {is|is not} {dark}"],
      unseen: ["The party is sneaking", "The party {is|is not} {unseen}"],
    },
    Characters: {
      present: ["A character is here", "{present} {is here|is not here}"],
      companion: ["A character is a companion", "{companion} {is a companion|is not a companion}"],
      regard: ["A character’s regard is high or low", "The regard of {regard} {is|is not}"],
      defeated: ["A character is defeated", "{defeated} {is defeated|is not defeated}"],
      persona: ["A character is being played", "{persona} {is being played|is not being played}"],
    },
    Sheet: {
      stat: ["A stat is high or low", "{stat} {is|is not}"],
      trait: ["Somebody has a trait", "{who} {has|does not have} the trait {trait}"],
      table: ["A table has a row", "{table} {has|does not have} the row {row}"],
    },
    Time: {
      time: ["It is a time of day", "It {is|is not} {time}"],
      hours: ["Hours have passed", "{At least|Fewer than} {hours} hours have passed"],
      after: ["It is between two times", "It {is|is not} between {after} and {until}"],
      since: [
        "Time has passed since a flag was set",
        "The flag {since} {has|has not} been set for {at_least}",
      ],
      weather: ["The weather is of a kind", "The weather {is|is not} {weather}"],
    },
  },
  Effect: {
    Story: {
      say: ["Say something", "Say {say}"],
      set: ["Set a flag", "Set the flag {set}"],
      clear: ["Clear a flag", "Clear the flag {clear}"],
      open: ["Open an objective", "Open the objective {open}"],
      complete: ["Complete an objective", "Complete the objective {complete}"],
      fail: ["Fail an objective", "Fail the objective {fail}"],
      end: ["End the journey", "End the journey with {end}"],
      direct: ["Direct the narrator", "Tell the narrator {direct}"],
    },
    Items: {
      give: ["Give an item", "Give {give} to {to}"],
      take: ["Take an item away", "Take away {take}"],
      move: ["Move an item", "Move {move} from {who} to {to}"],
      equip: ["Equip an item", "Equip {equip}"],
      unequip: ["Unequip an item", "Unequip {unequip}"],
      use: ["Use an item", "Use {use}"],
      alter: ["Change an item's State", "Make {alter} {state}"],
      recharge: ["Recharge an item", "Recharge {recharge}"],
      draw: ["Draw from a table", "Draw from {draw} for {to}"],
      earn: ["Give money", "Give {earn} in money to {who}"],
      pay: ["Take a payment", "{who} pays {pay} in money"],
    },
    Secrets: {
      reveal: ["Reveal something", "Reveal {reveal}"],
      unhide: ["Bring something into view", "Bring {unhide} into view"],
      identify: ["Identify an item", "Identify {identify}"],
      hide: ["Hide something", "Hide {hide}"],
      unlock_codex: ["Reveal a Codex entry", "List {unlock_codex} in the Codex"],
      reveal_lore: ["Reveal lore", "Let the narrator know {reveal_lore}"],
    },
    Sheet: {
      change: ["Change a stat", "Change {change} by {by}"],
      grant: ["Grant a trait", "Grant the trait {grant}"],
      revoke: ["Take a trait away", "Take away the trait {revoke}"],
      body: ["Change a Body", "Give {who} the Body {body}"],
      write: ["Write a sheet row", "In {write} write the row {row}"],
      roll: ["Force a roll", "Roll {roll} against {difficulty}"],
    },
    Characters: {
      bring: ["Move a character", "Move {bring} to {to}"],
      dismiss: ["Send a character away", "Send {dismiss} away"],
      join: ["Add a companion", "{join} joins the party"],
      leave: ["Part with a companion", "{leave} leaves the party"],
      regard: ["Change a character’s regard", "Change the regard of {regard} by {by}"],
      sway: ["Change an attitude", "From now on {sway} {attitude}"],
      fight: ["Start a fight", "{fight} starts a fight"],
    },
    World: {
      go: ["Move the party", "Move the party to {go}"],
      unseen: ["Hide or expose the party", "The party becomes {unseen}"],
      wait: ["Pass time", "Let {wait} pass"],
      weather: ["Change the weather", "Change the weather to {weather}"],
    },
  },
};

/** The words before a detail, by `Model.field` or by field. */
const DETAILS: Record<string, string> = {
  at_least: "at least",
  at_most: "at most",
  column: "in the column",
  concealment: "as",
  currency: "in",
  duration: "for",
  equals: "equal to",
  facet: "in its",
  failure: "On a failure",
  remove: "removing it instead",
  state: "in the State",
  success: "On a success",
  uses: "with uses left",
  value: "with the value",
  was: "if it was",
  when: "Only when",
  who: "for",
  "ChangeStat.to": "or set it to",
  "PayMoney.to": "to",
  "TakeItem.who": "from",
};

/** Other words by which an author may look for a kind, by its model. */
export const KEYWORDS: Record<string, string> = {
  AlterItem: "open close shut lock unlock light extinguish break container",
  BringEntity: "summon spawn teleport appear",
  ChangeRegard: "reputation relationship friendship trust like",
  ChangeStat: "damage hurt harm wound heal cure restore drain health mana points score experience",
  ClockTest: "clock hour",
  DismissEntity: "remove banish vanish",
  DrawLoot: "loot treasure random",
  EarnMoney: "reward gold coins earn",
  EndJourney: "ending win lose die death game over",
  ForceRoll: "dice check skill save chance",
  GiveItem: "add gain receive reward spawn",
  GoTo: "teleport travel go",
  GrantTrait: "status condition poison curse buff",
  ItemTest: "carries holds inventory open closed locked lit",
  JoinParty: "recruit follower",
  PassTime: "wait sleep rest",
  PayMoney: "cost spend gold coins",
  RevokeTrait: "status condition cure",
  Say: "text message print show",
  SetFlag: "remember variable switch",
  SinceTest: "timer countdown",
  StartFight: "attack combat battle",
  StatTest: "health mana points score",
  TakeItem: "remove destroy consume lose",
};

/** Details that a new row starts with. */
export const FIRST_DETAILS: Record<string, Record<string, number>> = {
  StatTest: { at_least: 1 },
  RegardTest: { at_least: 1 },
  SinceTest: { at_least: 10 },
  ClockTest: { after: 540, until: 1020 },
  ChangeStat: { by: 1 },
  ChangeRegard: { by: 1 },
};

const known = new Map<Union, Phrasing[]>();

/** Every kind of test or effect. One that the format has gained reads as its help says. */
export function phrasingsOf(union: Union): Phrasing[] {
  let phrasings = known.get(union);
  if (!phrasings) {
    const tags = tagsOf(union);
    const written = Object.entries(TABLES[union]).flatMap(([topic, kinds]) =>
      Object.entries(kinds).map(([tag, [label, text]]) => ({ tag, topic, label, text })),
    );
    const rest = Object.entries(tags)
      .filter(([tag]) => !written.some((kind) => kind.tag === tag))
      .map(([tag, model]) => ({
        tag,
        topic: "",
        label: MODELS[model]?.description ?? tag,
        text: `${sentenceCase(tag)} {${tag}}`,
      }));
    phrasings = [...written, ...rest].map(({ text, ...kind }) => ({
      ...kind,
      model: tags[kind.tag] ?? "",
      pieces: (text.match(/\{.*?\}|[^{]+/g) ?? []).map((piece) => piece.trim()).filter(Boolean),
    }));
    known.set(union, phrasings);
  }
  return phrasings;
}

/** The field that a piece of a sentence edits, if it is not just words. */
export function fieldIn(piece: string): string | undefined {
  return piece.startsWith("{") ? (piece.includes("|") ? "negated" : piece.slice(1, -1)) : undefined;
}

export function wordsBefore(model: string, name: string): string {
  return DETAILS[`${model}.${name}`] ?? DETAILS[name] ?? name.replaceAll("_", " ");
}
