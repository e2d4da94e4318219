import type { FunctionComponent } from "preact";
import { keyOf, type Path, partAt } from "../draft/data";
import { useDraft } from "../draft/useDraft";
import { hintOf, labelOf } from "../layout/wording";
import { ConditionBuilder } from "../logic/ConditionBuilder";
import { EffectsBuilder } from "../logic/EffectsBuilder";
import { PARTS, SELF_LOCKING } from "../parts";
import { Choice, Choices, Colour, Switch } from "./ChoiceControls";
import type { FieldProps } from "./field";
import { Duration, NumberControl, Time } from "./NumberControls";
import { NestedPart } from "./PartForm";
import { EntryType, ReferenceControl, Words } from "./ReferenceControls";
import { Rows } from "./RowList";
import { type ControlKind, controlKind, fieldsOf, fieldValue } from "./schema";
import { TextControl } from "./TextControl";
import "./Control.css";

interface Props {
  model: string;
  /** The place of the part that has the field. */
  path: Path;
  name: string;
  label?: string;
  inline?: boolean;
}

/** These hold other controls, and their rows still open in a read-only tab. */
const HOLDERS: (ControlKind | undefined)[] = ["part", "rows"];

/** Any field of the draft, drawn by its purpose-built part or else as its schema suggests. */
export function Control({ model, path: ownerPath, name, label, inline = false }: Props) {
  const draft = useDraft();
  const node = fieldsOf(model)[name];
  if (!node) return null;
  const path = [...ownerPath, name];
  const owner = partAt(draft.world.value, ownerPath);
  const kind = controlKind(node);
  const keys = [`${model}.${name}`, `widget:${node["x-widget"]}`, `ref:${node["x-ref"]?.kinds[0]}`];
  const Part = keys.map((key) => PARTS[key]).find(Boolean);
  const Drawn = Part ?? (keys[0] === "CodexEntry.type" ? EntryType : kind && ordinary(kind));
  const problems = draft.problemsAt(path);
  const error = problems.find(({ severity }) => severity === "error")?.cause;
  const warnings = inline ? [] : problems.filter(({ severity }) => severity === "warning");
  return (
    <fieldset
      class="control"
      role="none"
      data-path={keyOf(path)}
      data-kind={Part ? "purpose-built" : kind}
      data-inline={(inline && kind !== "condition" && kind !== "effects") || undefined}
      disabled={draft.readOnly.value && !(Part ? SELF_LOCKING.includes(Part) : HOLDERS.includes(kind))}
    >
      {Drawn && (
        <Drawn
          {...{ path, model, name, node, owner, error, inline }}
          value={fieldValue(model, owner, name)}
          label={label ?? labelOf(model, name, owner)}
          hint={hintOf(model, name, owner)}
          set={(value, options) => void draft.set(path, value, options)}
        />
      )}
      {warnings.map(({ cause }) => (
        <p key={cause} class="field-note control-warning">
          {cause}
        </p>
      ))}
    </fieldset>
  );
}

/** A function, because these modules and this one import each other. */
function ordinary(kind: ControlKind): FunctionComponent<FieldProps> {
  const controls: Record<ControlKind, FunctionComponent<FieldProps>> = {
    condition: ConditionBuilder,
    effects: EffectsBuilder,
    duration: Duration,
    time: Time,
    colour: Colour,
    reference: ReferenceControl,
    choice: Choice,
    switch: Switch,
    number: NumberControl,
    prose: TextControl,
    line: TextControl,
    part: NestedPart,
    choices: Choices,
    words: Words,
    rows: Rows,
  };
  return controls[kind];
}
