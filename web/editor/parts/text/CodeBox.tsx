import { defaultKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  description: string;
  text: string;
  locked: boolean;
  invalid: boolean;
  /** The line to mark, from 1, or 0 for none. */
  wrong: number;
  /** Each new object selects its line. */
  shown: { line: number } | undefined;
  onInput: (text: string) => void;
}

const changing = new Compartment();
const WRONG = Decoration.line({ class: "cm-wrong" });
/** There is no history here, since the draft has one, and Tab is not bound, so that it leaves the box. */
const FIXED = [
  pythonLanguage,
  lineNumbers(),
  indentUnit.of("    "),
  indentOnInput(),
  keymap.of(defaultKeymap),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--accent)", fontWeight: "600" },
      { tag: tags.string, color: "var(--good)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--warn)" },
      { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
    ]),
  ),
  EditorView.theme({
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "inherit" },
    ".cm-content, .cm-gutter": { minHeight: "4.5rem" },
    ".cm-content": { padding: "var(--space-2) 0", caretColor: "var(--ink)" },
    ".cm-gutters": { border: "0", background: "var(--sunken)", color: "var(--ink-soft)" },
    ".cm-line, .cm-lineNumbers .cm-gutterElement": { padding: "0 var(--space-3)" },
    ".cm-wrong": { background: "color-mix(in srgb, var(--bad) 13%, transparent)" },
  }),
];

/** CodeMirror. Only in a shadow root does it style itself without the `<style>` that the site's policy forbids. */
export function CodeBox({ label, description, text, locked, invalid, wrong, shown, onInput }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const write = useRef(onInput);
  write.current = onInput;

  useLayoutEffect(() => {
    const parent = host.current?.attachShadow({ mode: "open" });
    view.current = new EditorView({ parent, doc: text, extensions: [FIXED, changing.of([])] });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const state = view.current?.state;
    const insert = state?.toText(text);
    if (!state || !insert || insert.eq(state.doc)) return;
    view.current?.dispatch({
      changes: { from: 0, to: state.doc.length, insert },
      selection: { anchor: Math.min(state.selection.main.head, insert.length) },
      annotations: Transaction.remote.of(true),
    });
  }, [text]);

  useLayoutEffect(() => {
    const effects = changing.reconfigure([
      EditorState.readOnly.of(locked),
      EditorView.editable.of(!locked),
      EditorView.contentAttributes.of({
        tabindex: "0",
        "aria-label": label,
        "aria-description": description,
        "aria-invalid": String(invalid),
      }),
      EditorView.decorations.compute(["doc"], ({ doc }) =>
        Decoration.set(wrong > 0 && wrong <= doc.lines ? WRONG.range(doc.line(wrong).from) : []),
      ),
      EditorView.updateListener.of(({ state, transactions }) => {
        if (transactions.some((one) => one.docChanged && !one.annotation(Transaction.remote)))
          write.current(state.doc.toString());
      }),
    ]);
    view.current?.dispatch({ effects });
  }, [label, description, locked, invalid, wrong]);

  useLayoutEffect(() => {
    if (!shown || !view.current) return;
    const { from, to } = view.current.state.doc.line(shown.line);
    view.current.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    view.current.focus();
  }, [shown]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hands the focus to the text box inside
    <div
      ref={host}
      class="code-box"
      tabIndex={-1}
      data-editable={!locked}
      onFocus={() => view.current?.hasFocus || view.current?.focus()}
    />
  );
}
