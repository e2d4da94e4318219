import { EmptyState } from "../../ui/display/EmptyState";
import { Progress } from "../../ui/display/Progress";
import { Section } from "../../ui/display/Section";
import { useDraft } from "../draft/useDraft";
import { counted, useFindings } from "./findings";
import { ProblemList } from "./ProblemList";
import { showBench } from "./showBench";
import "./bench.css";

/** All that is wrong or doubtful in the world. */
export function ProblemsPage() {
  const draft = useDraft();
  const { checking, errors, warnings } = useFindings();
  const clean = errors.length + warnings.length === 0;
  return (
    <div class="bench-page stack">
      {clean && checking && <Progress label="Checking the world…" />}
      {clean && !checking && (
        <EmptyState
          icon="check"
          title="No problems found"
          actions={[{ label: "Go to the solver", run: () => showBench(draft, "Solver") }]}
        >
          Next, have the solver prove that each ending can be reached.
        </EmptyState>
      )}
      {errors.length > 0 && (
        <Section title={counted(errors.length, "error")}>
          <p class="muted bench-lead">
            The world cannot be played or published until these are mended. More may show once they are.
          </p>
          <ProblemList label="Errors" problems={errors} />
        </Section>
      )}
      {warnings.length > 0 && (
        <Section title={counted(warnings.length, "warning")}>
          <p class="muted bench-lead">The world can be played, but these may not be what you meant.</p>
          <ProblemList label="Warnings" problems={warnings} />
        </Section>
      )}
    </div>
  );
}
