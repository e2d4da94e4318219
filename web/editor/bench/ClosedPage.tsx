import { run } from "../../platform/engine/engine";
import { EmptyState } from "../../ui/display/EmptyState";
import { Notice } from "../../ui/display/Notice";
import { Progress } from "../../ui/display/Progress";
import { useDraft } from "../draft/useDraft";
import { useAnswer } from "../parts/useAnswer";
import { Blocked } from "./Blocked";
import { ClosedList } from "./ClosedList";
import { useFindings } from "./findings";
import "./bench.css";

/** What a model's story may not touch, and why, and which locks a player's own plan can pass. */
export function ClosedPage() {
  const draft = useDraft();
  const { errors } = useFindings();
  const ask = async () => (await run({ type: "list_closed", draft: draft.id }, "closed_list")).sections;
  const { answer: sections, failure } = useAnswer(ask, [draft.world.value]);

  if (errors.length > 0) {
    return (
      <div class="bench-page stack">
        <Blocked errors={errors} />
      </div>
    );
  }
  return (
    <div class="bench-page stack">
      <p class="muted">
        A model’s story may add to your world, but never advance your plot. So whatever leads to a lock, an
        objective, an ending or a level is closed to it. Money and health are only capped.
      </p>
      {failure && <Notice tone="bad">{failure}</Notice>}
      {!sections && !failure && <Progress label="Following the plot…" />}
      {sections?.length === 0 && (
        <EmptyState icon="lock" title="Nothing is closed">
          Once a lock, an objective or an ending tests something, it is listed here.
        </EmptyState>
      )}
      {sections?.map((section) => (
        <ClosedList key={section.title} section={section} />
      ))}
    </div>
  );
}
