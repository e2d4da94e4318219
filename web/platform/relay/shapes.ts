/** Whether what a stranger sent has the shape that the engine's models give it. toolchain/schemas.py lists them. */
import type { Screen, ToGuest, ToHost } from "../../generated/protocol";
import listed from "../../generated/relayed-shapes.json";

/** A name, whether anything at all will do, or part of a JSON Schema. */
type Shape =
  | string
  | boolean
  | {
      type?: string;
      enum?: unknown[];
      maxLength?: number;
      anyOf?: Shape[];
      items?: Shape;
      required?: string[];
      properties?: Record<string, Shape>;
      additionalProperties?: Shape;
    };

const SHAPES = listed as unknown as Record<string, Shape>;
/** Far deeper than any screen, and far short of what would overflow a stack here or in Python. */
const DEEPEST = 32;

/** Most of a screen is the very objects of the last, which need no second look. */
const passed = new WeakMap<object, string>();

export const isToHost = (value: unknown): value is ToHost => fits(value, "ToHost", 0);
export const isToGuest = (value: unknown): value is ToGuest => fits(value, "ToGuest", 0);
export const isScreen = (value: unknown): value is Screen => fits(value, "Screen", 0);

function fits(value: unknown, shape: Shape, depth: number): boolean {
  if (shape === false || depth > DEEPEST) return false;
  const compound = typeof value === "object" && value !== null;
  if (typeof shape === "string") {
    if (compound && passed.get(value) === shape) return true;
    const good = fits(value, SHAPES[shape] ?? false, depth);
    if (good && compound) passed.set(value, shape);
    return good;
  }
  const rule = shape === true ? {} : shape;
  if (rule.anyOf) return rule.anyOf.some((option) => fits(value, option, depth));
  if ((rule.type && !isOfType(value, rule.type)) || rule.enum?.includes(value) === false) return false;
  if (typeof value === "string") return value.length <= (rule.maxLength ?? value.length);
  if (!compound) return true;
  if (Array.isArray(value)) return value.every((entry) => fits(entry, rule.items ?? true, depth + 1));
  const { required = [], properties = {}, additionalProperties = true } = rule;
  return (
    required.every((name) => Object.hasOwn(value, name)) &&
    Object.entries(value).every(([name, part]) =>
      fits(part, (Object.hasOwn(properties, name) && properties[name]) || additionalProperties, depth + 1),
    )
  );
}

function isOfType(value: unknown, type: string): boolean {
  if (type === "integer") return Number.isSafeInteger(value);
  return type === (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
}
