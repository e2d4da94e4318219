/** What pickers and boxes offer, where that is not simply every record. */
import { type Data, type Json, type Path, partAt, recordOf, recordsOf, rowsAt } from "../draft/data";
import type { FieldProps } from "../forms/field";

const RARITIES = ["Common", "Uncommon", "Rare", "Epic", "Legendary"];
const DIRECTIONS = "north south east west up down in out north-east north-west south-east south-west";
const chosen = (trait: Data) => !trait.automatic;

export const holdsThings = (item: Data) => (item.holds ?? "none") !== "none";

/** The States that the rules give a meaning to, for an item that has a lid or a flame. */
export function statesOf(item: Data): string[] {
  if (item.holds === "in") return ["open", "closed", "locked"];
  return item.light ? ["lit", "unlit"] : [];
}

const OFFERED: Record<string, (record: Data, owner: Data) => boolean> = {
  "ItemEffect.trait": chosen,
  "GrantTrait.grant": chosen,
  "RevokeTrait.revoke": chosen,
  "Coin.item": (item) => item.stackable !== false && Number(item.uses ?? 0) < 2,
  "Item.key": (item, owner) => item.id !== owner.id,
  "Item.becomes": (item, owner) => item.id !== owner.id,
  "Location.parent": (place, owner) => place.id !== owner.id,
  "Spawn.entity": (entity) => entity.role !== "persona" && entity.role !== "custom",
  "PersonaTest.persona": (entity) => entity.role === "persona" || entity.playable === true,
};

export function offered({ model, name, owner }: FieldProps): ((record: Data) => boolean) | undefined {
  const test = OFFERED[`${model}.${name}`];
  return test && ((record) => test(record, owner));
}

/** Words for a box that takes any text. */
export function suggestionsFor({ model, name, owner }: FieldProps, world: Data): string[] {
  const table = owner.table ?? owner.write;
  const items = recordsOf(world, "item");
  let words: (Json | undefined)[] = [];
  if (name === "rarity") words = [...RARITIES, ...items.map((item) => item.rarity)];
  else if (model === "Exit" && name === "direction") words = DIRECTIONS.split(" ");
  else if (name === "state" || name === "was")
    words = items.flatMap((item) => [item.state, item.empty_state, ...statesOf(item)]);
  else if (name === "row" && table === "inventory") words = items.map((item) => item.name);
  else if (name === "column" && (table ?? "inventory") === "inventory") {
    words = [...(table ? ["Quantity", "State", "Equipped"] : []), ...rowsAt(world, ["inventory", "columns"])];
  } else if (name === "column") words = rowsAt(recordOf(world, ["table"], table), ["columns"]);
  return [...new Set(words.filter(Boolean).map(String))];
}

/** Whether a field is within an action that has a target. */
export function isAimed(world: Data, path: Path): boolean {
  return path.some(
    (step, at) =>
      typeof step === "number" &&
      typeof path[at + 1] === "string" &&
      typeof partAt(world, path.slice(0, at + 1)).target === "string",
  );
}

/** Flags need no declaring, so the world's are those that anything in it names. */
export function flagsIn(world: Data): string[] {
  const flags = new Set<string>();
  const look = (value: Json | undefined) => {
    if (typeof value !== "object" || value === null) return;
    for (const [key, inner] of Object.entries(value)) {
      if (inner && typeof inner === "string" && ["flag", "set", "clear"].includes(key)) flags.add(inner);
      else look(inner);
    }
  };
  look(world);
  return [...flags].sort();
}
