import { Field } from "../../ui/controls/Field";
import { Select } from "../../ui/controls/Select";
import { Icon } from "../../ui/display/Icon";
import { rowsAt } from "../draft/data";
import type { FieldProps } from "../forms/field";
import { optionLabel } from "../layout/wording";

/** The commands that a rule chooses, as chips. There are too many kinds to give each a tick box. */
export function CommandChoice(field: FieldProps) {
  const { model, node, value, set } = field;
  const chosen = rowsAt<string>(value, []);
  const label = (word: string) => optionLabel(model, "commands", word);
  const others = (node.items?.enum ?? []).filter((word) => !chosen.includes(word));
  return (
    <Field {...field}>
      {(control) => (
        <div class="cluster words">
          {chosen.map((word) => (
            <span key={word} class="words-chip">
              {label(word)}
              <button
                type="button"
                aria-label={`Remove ${label(word)}`}
                onClick={() => set(chosen.filter((other) => other !== word))}
              >
                <Icon name="close" />
              </button>
            </span>
          ))}
          <Select
            {...control}
            key={chosen.length}
            value=""
            options={[["", "Add…"], ...others.map((word): [string, string] => [word, label(word)])]}
            onValue={(word) => word && set([...chosen, word])}
          />
        </div>
      )}
    </Field>
  );
}
