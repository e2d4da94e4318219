import { run } from "../../../platform/engine/engine";
import { RichText } from "../../../ui/display/RichText";
import { useDraft } from "../../draft/useDraft";
import { useAnswer } from "../useAnswer";

/** A page as the Codex draws it, and the links in it that lead nowhere. */
export function PagePreview({ text }: { text: string }) {
  const draft = useDraft();
  const { answer, failure } = useAnswer(
    () => run({ type: "preview_page", draft: draft.id, text }, "page_preview"),
    [text],
  );
  return (
    <section class="markdown-preview" aria-label="Preview" aria-busy={!answer && !failure}>
      {answer && <RichText html={answer.html} />}
      {!text.trim() && <p class="muted">Nothing is written yet.</p>}
      {failure && <p class="field-note field-error">{failure}</p>}
      {answer?.unknown.map((name) => (
        <p key={name} class="field-note control-warning">
          No page is called “{name}”, so that link is plain text.
        </p>
      ))}
    </section>
  );
}
