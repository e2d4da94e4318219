import type { Data, Json, Path } from "../draft/data";
import type { SetOptions } from "../draft/session";
import type { SchemaNode } from "./schema";

/** All that a control is told of its field. */
export interface FieldProps {
  /** The field's own place. */
  path: Path;
  /** The model of the part that has the field, and the field's name in it. */
  model: string;
  name: string;
  node: SchemaNode;
  /** Its value, or else its default. */
  value: Json | undefined;
  /** The part that has the field. */
  owner: Data;
  label: string;
  hint: string | undefined;
  error: string | undefined;
  /** Part of a sentence or of a row's head: its label is only for screen readers, and it has no notes. */
  inline?: boolean;
  /** Null leaves the field to its default. */
  set: (value: Json, options?: SetOptions) => void;
}
