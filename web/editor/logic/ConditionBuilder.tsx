import { Checkbox } from "../../ui/controls/Checkbox";
import { rowsAt } from "../draft/data";
import type { FieldProps } from "../forms/field";
import { Grouped } from "../forms/Grouped";
import { Sentence, SentenceAdder } from "./Sentence";

/** A condition: groups of tests joined by "and", of which any one group is enough. */
export function ConditionBuilder(field: FieldProps) {
  const { node, label, hint, value, set } = field;
  if (!node.nullable) return <TestGroups {...field} />;
  // One that may be absent has a box to tick. Ticked, and with no tests, it always holds.
  return (
    <>
      <Checkbox label={label} hint={hint} checked={Boolean(value)} onValue={(on) => set(on ? {} : null)} />
      {value && (
        <div class="nested-part">
          <TestGroups
            {...field}
            label={`${label} only when`}
            hint="Always, unless you give it a condition."
          />
        </div>
      )}
    </>
  );
}

function TestGroups(field: FieldProps) {
  const path = [...field.path, "any"];
  const groups = rowsAt<unknown>(field.value, ["any"]);
  return (
    <Grouped {...field} hint={field.inline ? undefined : field.hint}>
      <div class="logic column">
        {groups.map((_, group) => {
          const tests = rowsAt(field.value, ["any", group]);
          return (
            <div key={group} class="logic-group" data-joiner={group > 0 ? "or" : undefined}>
              <ul class="bare-list">
                {tests.map((test, at) => (
                  <li key={at} data-joiner={at > 0 ? "and" : undefined}>
                    <Sentence union="Test" path={[...path, group, at]} row={test} count={tests.length} />
                  </li>
                ))}
              </ul>
              <div class="cluster">
                <SentenceAdder union="Test" path={[...path, group]} label="And" />
                {group === groups.length - 1 && <SentenceAdder union="Test" path={path} label="Or else" />}
              </div>
            </div>
          );
        })}
        {groups.length === 0 && <SentenceAdder union="Test" path={path} label="Add a condition" />}
      </div>
    </Grouped>
  );
}
