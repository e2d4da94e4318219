/** The world format's schema, generated from the engine's models, from which forms are drawn. */
import generated from "../../generated/world-schema.json";
import type { Data, Json } from "../draft/data";

export interface Reference {
  kinds: string[];
  /** Accepted besides the records, such as "player". */
  words: string[];
  /** Whether a name that matches nothing may be kept as typed. */
  lenient: boolean;
}

interface Raw {
  /** Two, for a number that may be a formula instead. */
  type?: string | string[];
  description?: string;
  default?: Json;
  enum?: string[];
  const?: Json;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  items?: Raw;
  anyOf?: Raw[];
  $ref?: string;
  properties?: Record<string, Raw>;
  required?: string[];
  "x-ref"?: Reference;
  "x-widget"?: string;
  "x-tags"?: Record<string, string>;
}

/** One field, or the rows of a list. */
export interface SchemaNode extends Omit<Raw, "items"> {
  /** Whether null is a value of its own, such as "no limit". */
  nullable: boolean;
  mandatory: boolean;
  /** The model of the part that it holds. */
  model: string | undefined;
  items: SchemaNode | undefined;
}

export type ControlKind = keyof typeof KINDS;

const root = generated as unknown as Raw & { $defs: Record<string, Raw>; "x-rungs": Data[] };
export const MODELS: Record<string, Raw> = { ...root.$defs, World: root };
/** The difficulties of a world that lists none of its own. */
export const USUAL_RUNGS = root["x-rungs"];

const known = new Map<string, Record<string, SchemaNode>>();

export function fieldsOf(model: string): Record<string, SchemaNode> {
  let fields = known.get(model);
  if (!fields) {
    const { properties = {}, required = [] } = MODELS[model] ?? {};
    const entries = Object.entries(properties).map(([name, raw]) => [
      name,
      read(raw, required.includes(name)),
    ]);
    fields = Object.fromEntries(entries) as Record<string, SchemaNode>;
    known.set(model, fields);
  }
  return fields;
}

/** A field's value, or its default. */
export function fieldValue(model: string, part: Data, name: string): Json | undefined {
  const node = fieldsOf(model)[name];
  return part[name] ?? node?.default ?? (node?.type === "array" ? [] : undefined);
}

/** The models of effects or tests, by their leading keys. */
export function tagsOf(union: "Effect" | "Test"): Record<string, string> {
  const tags = Object.entries(MODELS[union]?.["x-tags"] ?? {});
  return Object.fromEntries(tags.map(([tag, ref]) => [tag, modelNamed(ref)]));
}

const isPlainText = (node: SchemaNode | undefined) => node?.type === "string";

/** The first that fits draws the field. */
const KINDS = {
  condition: (node: SchemaNode) => node["x-widget"] === "condition",
  effects: (node: SchemaNode) => node["x-widget"] === "effects",
  duration: (node: SchemaNode) => node["x-widget"] === "duration",
  time: (node: SchemaNode) => node["x-widget"] === "time",
  colour: (node: SchemaNode) => node["x-widget"] === "colour",
  reference: (node: SchemaNode) => isPlainText(node) && Boolean(node["x-ref"]),
  choice: (node: SchemaNode) => Boolean(node.enum) || (node.type === "boolean" && node.nullable),
  switch: (node: SchemaNode) => node.type === "boolean",
  number: (node: SchemaNode) =>
    node.type === "integer" || node.type === "number" || node["x-widget"] === "amount",
  prose: (node: SchemaNode) => ["prose", "markdown", "script"].includes(node["x-widget"] ?? ""),
  line: isPlainText,
  part: (node: SchemaNode) => Boolean(MODELS[node.model ?? ""]?.properties),
  choices: (node: SchemaNode) => Boolean(node.items?.enum),
  words: (node: SchemaNode) => isPlainText(node.items),
  rows: (node: SchemaNode) => Boolean(MODELS[node.items?.model ?? ""]?.properties),
};

/** The ordinary control for a field, if there is one. */
export function controlKind(node: SchemaNode): ControlKind | undefined {
  return (Object.keys(KINDS) as ControlKind[]).find((kind) => KINDS[kind](node));
}

/** Ids and the format's version are the engine's to keep. A world's own id is the author's. */
export function isEdited(model: string, name: string): boolean {
  return model === "World" ? name !== "format" : name !== "id";
}

function read({ anyOf, ...outer }: Raw, mandatory: boolean): SchemaNode {
  const options = anyOf?.filter((option) => option.type !== "null") ?? [];
  const raw = { ...(options.length === 1 ? options[0] : {}), ...outer };
  return {
    ...raw,
    nullable: anyOf !== undefined && options.length < anyOf.length,
    mandatory,
    model: raw.$ref && modelNamed(raw.$ref),
    items: raw.items && read(raw.items, true),
  };
}

function modelNamed(ref: string): string {
  return ref.slice(ref.lastIndexOf("/") + 1);
}
