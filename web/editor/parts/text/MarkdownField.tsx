import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { Field } from "../../../ui/controls/Field";
import { useLanguageOf } from "../../../ui/writing/language";
import { searchable } from "../../draft/data";
import { useDraft } from "../../draft/useDraft";
import type { FieldProps } from "../../forms/field";
import { InsertValue } from "../../forms/InsertValue";
import { OptionList } from "../../forms/OptionList";
import { Counter } from "../../forms/TextControl";
import { type Linkable, linkTo, openLinkAt, pagesLike } from "./linking";
import { PagePreview } from "./PagePreview";
import "./MarkdownField.css";

const HINT = "Markdown. Type [[ to link to an entry or an item.";

/** A Codex page: its text, with completion for links, or how it reads. */
export function MarkdownField(field: FieldProps) {
  const draft = useDraft();
  const world = draft.world.value;
  const locked = draft.readOnly.value;
  const listId = useId();
  const anchor = useRef<HTMLSpanElement>(null);
  const ref = useRef<HTMLTextAreaElement>(null);
  const text = String(field.value ?? "");
  const [selected, select] = useState<[number, number]>();
  const [previewing, setPreviewing] = useState(false);
  const [offer, setOffer] = useState<{ caret: number; active: number }>();
  const link = offer && openLinkAt(text, offer.caret);
  const pages = link ? pagesLike(world, link.typed, field.owner) : [];

  useLayoutEffect(() => {
    if (!selected) return;
    ref.current?.focus();
    ref.current?.setSelectionRange(...selected);
  }, [selected]);
  const write = (next: string) => field.set(next || null, { typing: true });
  /** Replaces a range, and selects from `from` to `to` within what was put there. */
  const splice = (start: number, end: number, inserted: string, from = inserted.length, to = from) => {
    const next = text.slice(0, start) + inserted + text.slice(end);
    if (next !== text) write(next);
    select([start + from, start + to]);
  };
  const selection = () => {
    const { selectionStart = 0, selectionEnd = 0 } = ref.current ?? {};
    const chosen = text.slice(selectionStart, selectionEnd);
    // Marks do not work round spaces, which a double click often selects.
    const start = selectionStart + chosen.length - chosen.trimStart().length;
    return { start, end: start + chosen.trim().length, words: chosen.trim() };
  };
  const wrap = (mark: string) => () => {
    const { start, end, words } = selection();
    const size = mark.length;
    const marked = start >= size && text.startsWith(mark, start - size) && text.startsWith(mark, end);
    if (marked) splice(start - size, end + size, words, 0, words.length);
    else splice(start, end, mark + words + mark, size, size + words.length);
  };
  const startLink = () => {
    const { start, end, words } = selection();
    const named = pagesLike(world, words, field.owner).find(
      ({ target }) => searchable(target) === searchable(words),
    );
    if (named) return splice(start, end, `[[${words}]]`);
    if (/[[\]\n]/.test(words)) splice(start, start, "[[]]", 2);
    else splice(start, end, words ? `[[|${words}]]` : "[[]]", 2);
    setOffer({ caret: start + 2, active: 0 });
  };
  const pick = (page: Linkable | undefined) => {
    if (link && page) splice(link.start, link.end, linkTo(page, link.words));
    setOffer(undefined);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (!offer || !link) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (/^(Escape|ArrowLeft|ArrowRight|Home|End)$/.test(event.key)) return setOffer(undefined);
    if (pages.length === 0) return;
    if (step) setOffer({ ...offer, active: (offer.active + step + pages.length) % pages.length });
    else if (event.key === "Enter" || event.key === "Tab") pick(pages[offer.active]);
    else return;
    event.preventDefault();
  };

  const tool = { size: "small", variant: "quiet", disabled: previewing || locked } as const;
  return (
    <Field {...field} hint={HINT} aside={<Counter text={text} most={field.node.maxLength} />}>
      {(control) => (
        <div>
          <div class="markdown-tools">
            <Button {...tool} aria-label="Bold" title="Bold" onClick={wrap("**")}>
              <b>B</b>
            </Button>
            <Button {...tool} aria-label="Italic" title="Italic" onClick={wrap("_")}>
              <i>I</i>
            </Button>
            <Button {...tool} icon="book" onClick={startLink}>
              Link
            </Button>
            <Button
              size="small"
              variant="quiet"
              icon={previewing ? "edit" : "eye"}
              onClick={() => setPreviewing(!previewing)}
            >
              {previewing ? "Write" : "Preview"}
            </Button>
          </div>
          {previewing && <PagePreview text={text} />}
          <div class="markdown-sheet" lang={useLanguageOf(text)} hidden={previewing}>
            <InsertValue field={field}>
              <textarea
                {...control}
                ref={ref}
                dir="auto"
                rows={8}
                disabled={locked}
                value={text}
                aria-autocomplete="list"
                aria-controls={link && listId}
                aria-activedescendant={offer && pages[offer.active] && `${listId}-${offer.active}`}
                onInput={({ currentTarget }) => {
                  write(currentTarget.value);
                  setOffer({ caret: currentTarget.selectionStart, active: 0 });
                }}
                onKeyDown={onKeyDown}
                onClick={() => setOffer(undefined)}
                onBlur={() => setOffer(undefined)}
              />
            </InsertValue>
            {offer && link && (
              <>
                {/* The text again, unseen, to find where on the screen the link starts. */}
                <div class="field-control markdown-mirror fill" dir="auto" aria-hidden="true">
                  {text.slice(0, link.start)}
                  <span ref={anchor} style={{ top: `${-(ref.current?.scrollTop ?? 0)}px` }}>
                    [[
                  </span>
                </div>
                <OptionList
                  id={listId}
                  label="Pages"
                  anchor={anchor}
                  options={pages.map((page) => ({
                    label: page.name,
                    note: page.kind,
                    noteSpoken: true,
                    pick: () => pick(page),
                  }))}
                  active={offer.active}
                  empty="No other entry or item matches."
                  onPick={(option) => option.pick()}
                />
              </>
            )}
          </div>
        </div>
      )}
    </Field>
  );
}
