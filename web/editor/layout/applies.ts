/** When a field is worth showing. One that is not here always is. */
import { type Data, type Path, recordOf, recordsOf, rowsAt, valueAt } from "../draft/data";
import { holdsThings } from "./offers";

type Applies = (part: Data, world: Data, path: Path) => boolean;

const has = (part: Data, name: string) => rowsAt(part, [name]).length > 0;
const guarded = (part: Data) => rowsAt(part, ["when", "any"]).length > 0;
const secret: Applies = (page) => page.secret === true;
const told: Applies = (item) => item.tell !== false;
const undiscovered: Applies = (thing) => thing.concealment === "undiscovered";
const inPlace: Applies = (_row, _world, path) => path[0] === "locations";
const inWorld: Applies = (entity) => entity.role !== "persona" && entity.role !== "custom";
const trades: Applies = (entity) => entity.trades === true || has(entity, "wares");
const emptied = (item: Data) => (item.uses ? (item.when_empty ?? "gone") : undefined);

/** For the triggers listed, and for any other while the field has a value, since it still counts. */
function triggered(name: string, triggers: string): Applies {
  return (rule) => rule[name] !== undefined || triggers.split(" ").includes(String(rule.trigger ?? "turn"));
}

/** An outcome that forbids plans has only its condition and its text. */
const ofAllowedPlans = ["PlanOutcome", "PersonPlan"].flatMap((model) =>
  ["difficulty", "minutes", "effects", "direction", "failure"].map((name): [string, Applies] => [
    `${model}.${name}`,
    (plan) => plan.allowed !== false,
  ]),
);

export const APPLIES: Record<string, Applies> = {
  ...Object.fromEntries(ofAllowedPlans),
  "Item.found_by_lore": secret,
  "Item.found_by_holding": secret,
  "Item.announce": secret,
  "Item.reads": told,
  "Item.narrator": told,
  "Item.summary": told,
  "Item.tell_undiscovered": told,
  "Item.when_empty": (item) => Boolean(item.uses),
  "Item.becomes": (item) => emptied(item) === "becomes",
  "Item.empty_state": (item) => emptied(item) === "changes_state",
  "Item.key": (item) => item.holds === "in" || Boolean(item.key),
  "Item.locked_text": (item) => item.holds === "in" && Boolean(item.key || item.state),
  "Item.burns": (item) => item.light === true || Boolean(item.burns),
  "Item.stackable": (item) => !holdsThings(item),
  "Item.fills": (item) => rowsAt(item, ["slots"]).length > 1,
  "Item.damage": (item) => has(item, "slots") || has(item, "bonuses") || Boolean(item.damage),
  "ItemEffect.facet": (effect) => !effect.trait,
  "ItemEffect.amount": (effect) => !effect.trait,
  "ItemEffect.duration": (effect) => effect.timing === "used",
  "Bonus.when": (bonus) => Boolean(bonus.situation),
  "CodexEntry.found_by_lore": secret,
  "CodexEntry.announce": secret,
  "LoreEntry.keys": (entry) => !entry.always,
  "LoreEntry.secondary_keys": (entry) => !entry.always,
  "LoreEntry.secondary_rule": (entry) => !entry.always && Boolean(entry.secondary_keys),
  "LoreEntry.match": (entry) => !entry.always,
  "LoreEntry.case_sensitive": (entry) => !entry.always,
  "LoreEntry.patterns": (entry) => !entry.always,
  "LoreEntry.looks_in": (entry) => !entry.always,
  "Entity.playable": inWorld,
  "Entity.plans": (entity, world, path) => inWorld(entity, world, path) || has(entity, "plans"),
  "Entity.placement": undiscovered,
  "Entity.clue": undiscovered,
  "Entity.buys_at": trades,
  "Entity.shop_hours": trades,
  "Entity.schedule": (entity, world, path) => inWorld(entity, world, path) || has(entity, "schedule"),
  "Location.grows": (place, world) => world.grows !== false || place.grows === false,
  "Placement.placement": undiscovered,
  "Placement.clue": undiscovered,
  "Placement.equipped": (row, world, path) => {
    const item = recordOf(world, ["item"], row.item) ?? {};
    return (
      row.equipped === true || (!inPlace(row, world, path) && (has(item, "slots") || has(item, "bonuses")))
    );
  },
  "Placement.contents": (row, world) =>
    has(row, "contents") || holdsThings(recordOf(world, ["item"], row.item) ?? {}),
  "Placement.starts_here": inPlace,
  "Placement.respawn": inPlace,
  "Placement.cap": (row) => Boolean(row.respawn),
  "Placement.cells": (row, world) => has(row, "cells") || rowsAt(world, ["inventory", "columns"]).length > 0,
  "Spawn.placement": undiscovered,
  "Spawn.clue": undiscovered,
  "Spawn.cap": (row) => Boolean(row.respawn),
  "Exit.locked_text": guarded,
  "Exit.secret": guarded,
  "Gate.locked_text": (gate) => Boolean(gate.item) || guarded(gate),
  "Exit.plans": (exit) => guarded(exit) || Boolean(exit.plans),
  "Gate.plans": (gate) => Boolean(gate.item || gate.plans) || guarded(gate),
  "Action.plans": (action) => Boolean(action.check) && !has(action, "answer"),
  "Action.question": (action) => has(action, "answer") || Boolean(action.question),
  "Action.wrong": (action) => has(action, "answer") || Boolean(action.wrong),
  "Action.back_to": (_action, _world, path) => path.includes("replies"),
  "Action.otherwise": guarded,
  "Action.failure": (action) => Boolean(action.check),
  "Rule.item": triggered("item", "gain lose equip unequip use find before"),
  "Rule.entity": triggered("entity", "defeat find before"),
  "Rule.commands": triggered("commands", "before turn"),
  "Rule.except_for": (rule, world, path) =>
    has(rule, "except_for") ||
    (triggered("except_for", "before turn")(rule, world, path) &&
      (!has(rule, "commands") || rowsAt<string>(rule, ["commands"]).includes("timed"))),
  "Rule.instead": triggered("instead", "before"),
  "Rule.repeat": (rule) => !(rule.instead && rule.trigger === "before"),
  "Rule.skill": triggered("skill", "success failure"),
  "Rule.at": triggered("at", "time"),
  "Trait.starts_on": (trait) => !trait.automatic,
  "Trait.switchable": (trait) => !trait.automatic,
  "Boost.amount": (boost) => boost.kind === "bonus",
  "Boost.points": (boost) => Boolean(boost.stat),
  "Boost.used_up": (boost) => Boolean(boost.item),
  "Boost.while_equipped": (boost) => Boolean(boost.item),
  "Body.picture": (body) => body.figure === "custom",
  "Body.opacity": (body) => body.figure === "custom",
  "SheetRow.cells": (row, world) =>
    recordsOf(world, "table").some(({ id }) => id === valueAt(row, ["table"])),
};
