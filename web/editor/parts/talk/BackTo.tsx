import { Field } from "../../../ui/controls/Field";
import { Select } from "../../../ui/controls/Select";
import { partAt, rowsAt, titleOf } from "../../draft/data";
import { useDraft } from "../../draft/useDraft";
import type { FieldProps } from "../../forms/field";
import { repliesBelow, startOf } from "./conversation";

/** Where a conversation goes after a reply: nowhere, to its start, or to the replies of another. */
export function BackTo(field: FieldProps) {
  const { owner, path, set } = field;
  const value = String(field.value ?? "");
  const start = partAt(useDraft().world.value, startOf(path));
  const others = repliesBelow(start).filter(
    (reply) => reply !== owner && (rowsAt(reply, ["replies"]).length > 0 || reply.id === value),
  );
  const then = rowsAt(owner, ["replies"]).length > 0 ? "With no reply left," : "Then";
  const options = new Map([
    ["", `${then} it ends`],
    ["start", `${then} back to the start`],
    ...others.map((reply): [string, string] => [String(reply.id), `${then} back to “${titleOf(reply)}”`]),
  ]);
  if (!options.has(value)) options.set(value, `${then} back to “${value}”`);
  return (
    <Field {...field}>
      {(control) => (
        <Select {...control} value={value} options={[...options]} onValue={(id) => set(id || null)} />
      )}
    </Field>
  );
}
