import { useState } from "preact/hooks";
import { Field } from "../../ui/controls/Field";
import { Icon } from "../../ui/display/Icon";
import { Dialog } from "../../ui/overlays/Dialog";
import { recordsOf, rowsAt, searchable } from "../draft/data";
import { useDraft } from "../draft/useDraft";
import { offered } from "../layout/offers";
import { blankOf } from "../layout/wording";
import { Combobox } from "./Combobox";
import type { FieldProps } from "./field";
import { RefPicker, referenceName } from "./RefPicker";
import type { Reference } from "./schema";

const ENTRY_TYPES = ["Lore", "Person", "Place", "Creature", "Faction", "Event", "Custom", "Item"];

export function ReferenceControl(field: FieldProps) {
  const { model, name, node, path, value, set } = field;
  const world = useDraft().world.value;
  return (
    <Field {...field}>
      {(control) => (
        <RefPicker
          {...control}
          reference={node["x-ref"] as Reference}
          value={String(value ?? "")}
          onValue={(id) => set(id || null)}
          blank={node.mandatory ? undefined : blankOf(model, name, world)}
          offers={offered(field)}
          link={path}
        />
      )}
    </Field>
  );
}

/** A list of words or of references, as chips. Their order can matter, so each can be moved earlier. */
export function Words(field: FieldProps) {
  const { node, path, label, set } = field;
  const draft = useDraft();
  const [typed, setTyped] = useState("");
  const words = rowsAt<string>(field.value, []);
  const reference = node.items?.["x-ref"];
  const add = (word: string) => {
    setTyped("");
    if (word.trim() && !words.includes(word.trim())) set([...words, word.trim()]);
  };
  const inner = words.flatMap((_, at) => draft.problemsAt([...path, at]))[0]?.cause;
  return (
    <Field {...field} error={field.error ?? inner}>
      {(control) => (
        <div class="cluster words">
          {words.map((word, at) => {
            const text = reference ? referenceName(draft.world.value, reference, word) : word;
            return (
              <span key={word} class="words-chip" dir="auto">
                {reference && at > 0 && (
                  <button
                    type="button"
                    aria-label={`Move ${text} earlier`}
                    onClick={() => draft.apply({ op: "move", path: [...path, at], to: at - 1 })}
                  >
                    <Icon name="left" />
                  </button>
                )}
                {text}
                <button
                  type="button"
                  aria-label={`Remove ${text}`}
                  onClick={() => set(words.filter((_, other) => other !== at))}
                >
                  <Icon name="close" />
                </button>
              </span>
            );
          })}
          {reference ? (
            <RefPicker
              {...control}
              reference={reference}
              value=""
              onValue={add}
              placeholder="Add…"
              offers={(record) => !words.includes(String(record.id)) && (offered(field)?.(record) ?? true)}
              link={path}
            />
          ) : (
            <input
              {...control}
              type="text"
              dir="auto"
              autocomplete="off"
              enterKeyHint="enter"
              placeholder={
                words.length ? "Add another…" : `Add ${label.toLowerCase()}, with Enter after each`
              }
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
              onBlur={() => add(typed)}
              onKeyDown={(event) => event.key === "Enter" && add(typed)}
            />
          )}
        </div>
      )}
    </Field>
  );
}

/** A Codex entry's type. Items have pages of their own, so that type is offered only to say so. */
export function EntryType(field: FieldProps) {
  const draft = useDraft();
  const [asking, setAsking] = useState(false);
  const choose = (type: string) => (/^items?$/.test(searchable(type)) ? setAsking(true) : field.set(type));
  const used = () => recordsOf(draft.world.value, "entry").map(({ type }) => String(type || "Lore"));
  const answer = (then?: () => unknown) => () => {
    setAsking(false);
    then?.();
  };
  return (
    <>
      <Field {...field}>
        {(control) => (
          <Combobox
            {...control}
            text={String(field.value)}
            options={() =>
              [...new Set([...used(), ...ENTRY_TYPES])].map((label) => ({ label, pick: () => choose(label) }))
            }
            otherwise={(type) => [{ label: `New type “${type}”`, icon: "plus", pick: () => choose(type) }]}
            keepsTyped
          />
        )}
      </Field>
      {asking && (
        <Dialog
          title="Items are now in a dedicated section"
          onClose={answer()}
          actions={[
            { label: "Cancel", run: answer() },
            { label: "Open Items", run: answer(() => draft.open("items")) },
            {
              label: "Make it an item",
              variant: "primary",
              run: answer(() => draft.create({ op: "make_item", path: field.path.slice(0, -1) })),
            },
          ]}
        >
          <p>
            Every item gets a Codex page by itself. This entry can become one, with its picture, text and
            links.
          </p>
        </Dialog>
      )}
    </>
  );
}
