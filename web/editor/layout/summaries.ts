/** The chips that tell a row apart without opening it. */
import { signed } from "../../player/dice/numbers";
import type { Tone } from "../../ui/display/Chip";
import type { IconName } from "../../ui/display/Icon";
import { type Data, type Json, nameOf, recordsOf, rowsAt } from "../draft/data";
import { fileTitle } from "../parts/files/fileTitle";
import { optionLabel, sentenceCase } from "./wording";

export interface Summary {
  text: string;
  tone?: Tone;
  icon?: IconName | undefined;
  outline?: boolean;
  /** Gives it a rarity's colour. */
  rarity?: string;
  /** Only its icon shows. */
  quiet?: boolean;
}

/** Anything falsy is left out, and text alone is a plain chip. */
type Maybe = Summary | Json | undefined;
type Summarise = (row: Data, world: Data) => Maybe[];

const toneOf = (amount: Json | undefined): Tone => (Number(amount) < 0 ? "bad" : "good");
const counted = (row: Data, list: string, noun: string) => {
  const { length } = rowsAt(row, [list]);
  return length > 0 && `${length} ${noun}${length === 1 ? "" : "s"}`;
};
const conditional = (row: Data, text = "Conditional", field = "when"): Maybe =>
  rowsAt(row, [field, "any"]).length > 0 && { text, icon: text === "Locked" ? "lock" : "branch" };
const hidden = (row: Data): Maybe =>
  (row.concealment ?? "visible") !== "visible" && { text: "Hidden", icon: "eye", tone: "warn" };
const listing = (page: Data): Maybe[] => [
  page.secret && { text: "Secret", tone: "warn" },
  page.unlisted && { text: "Hidden from the Codex", icon: "unlisted", quiet: true },
];
const first = (row: Data, world: Data, kind: string, text = "Default"): Maybe =>
  recordsOf(world, kind)[0] === row && { text, tone: "accent" };
const firstWords = (text: Json | undefined) => String(text ?? "").replace(/^(.{36}).+$/su, "$1…");
const placed: Summarise = (row) => [
  hidden(row),
  counted(row, "contents", "thing"),
  row.equipped && { text: "Equipped", tone: "good" },
  row.respawn && { text: "Comes back", icon: "refresh" },
];

const SUMMARIES: Record<string, Summarise> = {
  Item: (item, world) => [
    item.rarity && { text: String(item.rarity), rarity: String(item.rarity).trim().toLowerCase() },
    ...listing(item),
    ...rowsAt<string>(item, ["slots"]).map((slot) => ({
      text: nameOf(world, ["slot"], slot),
      outline: true,
    })),
    ...rowsAt(item, ["bonuses"]).map<Summary>((bonus) => ({
      text: `${signed(Number(bonus.amount ?? 0))} ${nameOf(world, ["skill", "stat"], bonus.skill)}`,
      tone: toneOf(bonus.amount),
      icon: bonus.place ? "pin" : bonus.situation ? "speech" : undefined,
    })),
    item.holds === "in" &&
      (item.key || item.state === "locked" ? { text: "Container", icon: "lock" } : "Container"),
    item.holds === "on" && "Surface",
    item.light && "Light",
    item.uses && `${item.uses} ${item.uses === 1 ? "use" : "uses"}`,
  ],
  Location: (place, world) => [
    (world.start ? world.start === place.id : recordsOf(world, "location")[0] === place) && {
      text: "Start",
      tone: "accent",
    },
    place.parent && `In ${nameOf(world, ["location"], place.parent)}`,
    counted(place, "items", "item"),
    counted(place, "actions", "action"),
    place.indoors && "Indoors",
    place.dark && { text: "Dark", icon: "moon" },
  ],
  Entity: (entity, world) => [
    entity.role &&
      entity.role !== "character" && {
        text: optionLabel("Entity", "role", String(entity.role)),
        tone: "accent",
      },
    entity.home && { text: nameOf(world, ["location"], entity.home), icon: "pin" },
    counted(entity, "schedule", "stop"),
    hidden(entity),
    counted(entity, "topics", "topic"),
  ],
  Exit: (exit) => [exit.direction, conditional(exit, "Locked"), exit.one_way && "One-way"],
  Opening: (opening) => [firstWords(opening.text)],
  PersonPlan: (plan) => [
    plan.allowed === false ? { text: "Forbidden", tone: "bad" } : counted(plan, "effects", "effect"),
    conditional(plan),
  ],
  Placement: placed,
  Spawn: placed,
  Action: (action) => [
    conditional(action),
    action.check && { text: "Roll", icon: "dice" },
    action.once && "Once",
    rowsAt(action, ["answer"]).length > 0 && { text: "Answer", icon: "lock" },
    rowsAt(action, ["replies"]).length > 0 && { text: "Conversation", icon: "speech" },
    counted(action, "effects", "effect"),
  ],
  Rule: (rule, world) => [
    optionLabel("Rule", "trigger", String(rule.trigger ?? "turn")),
    rule.chance === 0 && { text: "Off", tone: "warn" },
    rule.place && { text: nameOf(world, ["location"], rule.place), icon: "pin" },
    conditional(rule),
  ],
  ItemEffect: (effect, world) => [
    effect.trait && { text: nameOf(world, ["trait"], effect.trait), tone: "accent" },
    effect.stat && {
      text: `${signed(Number(effect.amount ?? 0))} ${nameOf(world, ["stat"], effect.stat)}${(effect.facet ?? "value") === "value" ? "" : ` ${effect.facet}`}`,
      tone: toneOf(effect.amount),
    },
  ],
  Currency: (currency, world) => [
    first(currency, world, "currency"),
    currency.stat
      ? nameOf(world, ["stat"], currency.stat)
      : counted(currency, "coins", "coin") || "Name Only",
  ],
  Body: (body, world) => [first(body, world, "body"), counted(body, "slots", "slot")],
  Stat: (stat) => [
    `Starts at ${stat.start ?? 0}${stat.max === undefined ? "" : ` of ${stat.max}`}`,
    stat.scope === "global" && "Global",
    stat.hidden && { text: "Hidden", icon: "eye", tone: "warn" },
  ],
  Trait: (trait, world) => [
    trait.group && { text: nameOf(world, ["trait_group"], trait.group), outline: true },
    trait.automatic && "Automatic",
    ...rowsAt(trait, ["modifiers"]).map(({ amount, stat }) => ({
      text: `${signed(Number(amount ?? 0))} ${nameOf(world, ["stat"], stat)}`,
      tone: toneOf(amount),
    })),
  ],
  Boost: (boost, world) => [
    sentenceCase(String(boost.kind ?? "reroll")),
    nameOf(world, ["stat", "item"], boost.stat ?? boost.item),
  ],
  CodexEntry: (entry) => [entry.type ?? "Lore", ...listing(entry)],
  LoreEntry: (entry) => [
    ...listing(entry),
    ...(entry.always ? ["Every turn"] : rowsAt<string>(entry, ["keys"]).slice(0, 3)),
  ],
  Objective: (goal) => [
    goal.starts_open && { text: "Starts open", tone: "accent" },
    counted(goal, "hints", "hint"),
  ],
  LootTable: (table) => [counted(table, "rows", "row")],
  LootRow: (row) => [
    `Weight ${row.weight ?? 1}`,
    Number(row.quantity) > 1 && `×${row.quantity}`,
    conditional(row),
  ],
  Picture: (picture) => [
    picture.alt || fileTitle(String(picture.file || "No picture yet")),
    conditional(picture),
  ],
  Weather: (weather) => [`Weight ${weather.weight ?? 1}`],
};

export function summaryOf(model: string, row: Data, world: Data): Summary[] {
  const chips = [
    ...(SUMMARIES[model]?.(row, world) ?? [conditional(row)]),
    row.mature && { text: "Mature only", tone: "bad" },
  ];
  return chips
    .filter(Boolean)
    .map((chip) => (typeof chip === "object" ? (chip as Summary) : { text: String(chip) }));
}
