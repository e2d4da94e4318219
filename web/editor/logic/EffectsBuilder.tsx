import { rowsAt } from "../draft/data";
import type { FieldProps } from "../forms/field";
import { Grouped } from "../forms/Grouped";
import { Grip } from "../lists/Grip";
import { Sentence, SentenceAdder } from "./Sentence";

/** Effects, in the order in which they happen. */
export function EffectsBuilder(field: FieldProps) {
  const effects = rowsAt(field.value, []);
  const count = effects.length;
  return (
    <Grouped {...field} hint={field.inline ? undefined : field.hint}>
      <div class="logic column">
        {count > 0 && (
          <ol class="bare-list logic-group">
            {effects.map((effect, at) => (
              <li key={at} class="logic-effect">
                <Grip path={[...field.path, at]} count={count} name={`effect ${at + 1}`} />
                <div>
                  <Sentence union="Effect" path={[...field.path, at]} row={effect} count={count} />
                </div>
              </li>
            ))}
          </ol>
        )}
        <SentenceAdder union="Effect" path={field.path} label="Add an effect" />
      </div>
    </Grouped>
  );
}
