import { run } from "../../../platform/engine/engine";
import { type Data, type Json, nameOf, rowsAt } from "../../draft/data";
import { useDraft } from "../../draft/useDraft";
import type { FieldProps } from "../../forms/field";
import { fieldValue } from "../../forms/schema";
import { useAnswer } from "../useAnswer";
import type { Box } from "./boxes";

/** One unit of one slot. */
export interface Unit {
  key: string;
  /** The position of its slot's row. */
  row: number;
  name: string;
  box: Box;
}

export type Figure = ReturnType<typeof useFigure>;

/** A Body's boxes: those that its author has placed, and the rest where the engine puts them. */
export function useFigure({ path, owner: body, value }: FieldProps) {
  const draft = useDraft();
  const world = draft.world.value;
  const rows = rowsAt(value, []);
  const { answer, failure } = useAnswer(
    () => run({ type: "sketch_body", draft: draft.id, body: String(body.id) }, "body_sketch"),
    [body.id, body.slots, body.figure, body.height],
  );
  const units = rows.flatMap((fields, row) => {
    const capacity = Number(fields.capacity ?? 1);
    const own = rowsAt(fields, ["boxes"]).map(complete);
    const given = answer?.boxes[String(fields.slot)] ?? [];
    const name = nameOf(world, ["slot"], fields.slot);
    return [...own, ...given.slice(own.length)].slice(0, capacity).map<Unit>((box, unit) => ({
      key: `${fields.slot}/${unit}`,
      row,
      name: capacity > 1 ? `${name} ${unit + 1}` : name,
      box,
    }));
  });
  const placed = rows.some((row) => rowsAt(row, ["boxes"]).length > 0);
  const shrinks = body.figure === "plain" && !placed;
  const height = (shrinks && answer?.height) || Number(fieldValue("Body", body, "height"));

  /** Every box is written, not only the one that moved, or the engine would place the others afresh. */
  const change = (to: { key?: string; box?: Box; height?: number }, merge = false) => {
    const boxesOf = (row: number) =>
      units
        .filter((unit) => unit.row === row)
        .map(({ key, box }) => ({ ...((key === to.key && to.box) || box) }));
    const slots: Json = rows.map((row, at) => ({ ...row, boxes: boxesOf(at) }));
    void draft.apply(
      [
        { op: "set", path: [...path.slice(0, -1), "height"], value: to.height ?? height },
        { op: "set", path, value: slots },
      ],
      { merge },
    );
  };
  const reset = () => draft.apply({ op: "set", path, value: rows.map(({ boxes: _, ...row }) => row) });
  return { body, rows, units, height, placed, failure, change, reset };
}

function complete(box: Data): Box {
  const length = (name: string) => Number(fieldValue("Box", box, name));
  return { x: length("x"), y: length("y"), width: length("width"), height: length("height") };
}
