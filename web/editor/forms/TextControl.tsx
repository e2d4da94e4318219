import { useId, useRef, useState } from "preact/hooks";
import { Field } from "../../ui/controls/Field";
import { toast } from "../../ui/overlays/toast";
import { useLanguageOf } from "../../ui/writing/language";
import { useDraft } from "../draft/useDraft";
import { suggestionsFor } from "../layout/offers";
import type { FieldProps } from "./field";
import { fitted } from "./fitted";
import { InsertValue } from "./InsertValue";

/** A line or paragraphs. Text past its limit is kept and marked, so that nothing pasted is cut off. */
export function TextControl(field: FieldProps) {
  const { node, set, inline, label } = field;
  const draft = useDraft();
  const listId = useId();
  const [refused, setRefused] = useState<{ text: string; reason: string }>();
  const [focused, setFocused] = useState(false);
  const typed = useRef({ before: "", latest: "" });
  const text = refused?.text ?? String(field.value ?? "");
  const over = node.maxLength ? [...text].length - node.maxLength : 0;
  const suggestions = focused ? suggestionsFor(field, draft.world.value) : [];

  const shared = {
    value: text,
    dir: "auto" as const,
    lang: useLanguageOf(text),
    onFocus() {
      typed.current.before = text;
      setFocused(true);
    },
    onInput({ currentTarget: { value } }: { currentTarget: { value: string } }) {
      typed.current.latest = value;
      setRefused(undefined);
      set(value || (node.mandatory ? "" : null), {
        typing: true,
        onRefused: (reason) => typed.current.latest === value && setRefused({ text: value, reason }),
      });
    },
    onBlur() {
      setFocused(false);
      if (!refused) return;
      // The draft has what was typed up to the refusal, which is nothing that the author meant.
      toast(refused.reason, "warn");
      set(typed.current.before, { typing: true });
      setRefused(undefined);
    },
  };
  const counter = <Counter text={text} most={node.maxLength} />;
  const tooLong = over > 0 ? `This is ${over.toLocaleString("en")} over the limit.` : undefined;
  return (
    <Field {...field} error={refused?.reason ?? tooLong ?? field.error} aside={counter}>
      {(control) =>
        node["x-widget"] && node["x-widget"] !== "icon" ? (
          <InsertValue field={field}>
            <textarea
              {...control}
              {...shared}
              rows={inline ? 1 : 3}
              placeholder={inline ? label : undefined}
            />
          </InsertValue>
        ) : (
          <>
            <input
              {...control}
              {...shared}
              type="text"
              autocomplete="off"
              list={listId}
              placeholder={inline ? label : undefined}
              style={inline ? fitted(text || label) : undefined}
            />
            <datalist id={listId}>
              {suggestions.map((word) => (
                <option key={word} value={word} />
              ))}
            </datalist>
          </>
        )
      }
    </Field>
  );
}

export function Counter({ text, most }: { text: string; most: number | undefined }) {
  const { length } = [...text];
  return most ? (
    <span class="control-counter fine-print" data-over={length > most || undefined}>
      {length.toLocaleString("en")} / {most.toLocaleString("en")}
    </span>
  ) : null;
}
