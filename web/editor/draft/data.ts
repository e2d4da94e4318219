/** A draft's plain data: reading it, and changing it by copying, so that unchanged parts keep their identity. */

import type { DraftPatch } from "../../generated/protocol";
import schema from "../../generated/world-schema.json";

export type Json = string | number | boolean | null | Json[] | Data;
/** A part of a world. A field that is left out has its default. */
export interface Data {
  [field: string]: Json | undefined;
}
/** Field names and positions in lists, from the world down. */
export type Path = (string | number)[];

/** Where the records of each kind of reference are listed. */
export const KINDS: Record<string, Path> = schema["x-kinds"];

const NO_ROWS: never[] = [];

export function valueAt(data: Json | undefined, path: Path): Json | undefined {
  return path.reduce((value, step) => (value as Data | null | undefined)?.[step], data);
}

/** The part at a path, which is empty if it was left out. */
export function partAt(data: Json | undefined, path: Path): Data {
  return (valueAt(data, path) ?? {}) as Data;
}

export function rowsAt<Row = Data>(data: Json | undefined, path: Path): Row[] {
  const rows = valueAt(data, path);
  return Array.isArray(rows) ? (rows as Row[]) : NO_ROWS;
}

export function recordsOf(world: Data, kind: string): Data[] {
  const path = KINDS[kind];
  return path ? rowsAt(world, path) : NO_ROWS;
}

const indexes = new WeakMap<Data[], Map<Json | undefined, Data>>();

export function recordOf(world: Data, kinds: readonly string[], id: Json | undefined): Data | undefined {
  for (const kind of kinds) {
    const rows = recordsOf(world, kind);
    if (!indexes.has(rows)) indexes.set(rows, new Map(rows.map((row) => [row.id, row])));
    const found = indexes.get(rows)?.get(id);
    if (found) return found;
  }
  return undefined;
}

/** What a reference is called: its record's name, or else what was typed. */
export function nameOf(world: Data, kinds: readonly string[], id: Json | undefined): string {
  const record = recordOf(world, kinds, id);
  return record ? titleOf(record) : String(id ?? "");
}

export function titleOf(record: Data): string {
  return String(record.name ?? "").trim() || "Unnamed";
}

export function startsWith(path: Path | undefined, start: Path): boolean {
  return path !== undefined && path.length >= start.length && start.every((step, at) => path[at] === step);
}

/** A path as text, for keys and attributes. */
export function keyOf(path: Path): string {
  return path.join("/");
}

/** Text as a filter compares it. */
export function searchable(text: Json | undefined): string {
  return String(text ?? "")
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .trim();
}

export function patched(world: Data, { path, value, rows }: DraftPatch): Data {
  const old = rowsAt<Json>(world, path);
  const next = rows ? rows.map((row) => (typeof row === "number" ? old[row] : row[0])) : value;
  return replaced(world, path, next as Json) as Data;
}

function replaced(data: Json | undefined, [step, ...rest]: Path, value: Json): Json {
  if (step === undefined) return value;
  if (typeof step === "number") {
    const rows = rowsAt<Json>(data, []);
    if (value === null && rest.length === 0) return rows;
    return rows.map((row, at) => (at === step ? replaced(row, rest, value) : row));
  }
  const { [step]: old, ...others } = partAt(data, []);
  const inner = replaced(old, rest, value);
  return inner === null ? others : { ...partAt(data, []), [step]: inner };
}
