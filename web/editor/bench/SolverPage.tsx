import { useState } from "preact/hooks";
import type { Action } from "../../ui/controls/Actions";
import { Button } from "../../ui/controls/Button";
import { NumberField } from "../../ui/controls/NumberField";
import { EmptyState } from "../../ui/display/EmptyState";
import { Notice } from "../../ui/display/Notice";
import { recordsOf } from "../draft/data";
import { useDraft } from "../draft/useDraft";
import { Blocked } from "./Blocked";
import { EndingResult } from "./EndingResult";
import { counted, useFindings } from "./findings";
import { type Search, solverOf, type Terms, USUAL_TERMS } from "./solving";
import "./bench.css";

/** Has the engine play the world, to find a way to each ending. */
export function SolverPage() {
  const draft = useDraft();
  const solver = solverOf(draft);
  const search = solver.search.value;
  const { errors } = useFindings();
  const [{ budget, seed }, setTerms] = useState<Partial<Terms>>(search ?? USUAL_TERMS);
  const running = search?.status === "running";

  if (recordsOf(draft.world.value, "ending").length === 0 && !running) {
    const go: Action = { label: "Go to the endings", run: () => draft.goTo(["endings"]) };
    return (
      <EmptyState icon="flag" title="This world has no endings" actions={[go]}>
        That suits an open story. Add one, and the solver can look for a way to it.
      </EmptyState>
    );
  }
  const terms = { budget: budget ?? USUAL_TERMS.budget, seed: seed ?? USUAL_TERMS.seed };
  return (
    <div class="bench-page stack">
      <p class="muted">
        The solver plays your world by its real rules, as the default character and with no model, until it
        reaches each ending. You can go on editing meanwhile.
      </p>
      <div class="bench-fields">
        <NumberField
          label="Budget"
          hint="Turns to try for each ending."
          value={budget}
          min={1}
          max={1_000_000}
          whole
          placeholder={String(USUAL_TERMS.budget)}
          onValue={(value) => setTerms({ budget: value, seed })}
        />
        <NumberField
          label="Dice seed"
          hint="The same seed gives the same rolls."
          value={seed}
          min={0}
          max={2 ** 32}
          whole
          placeholder={String(USUAL_TERMS.seed)}
          onValue={(value) => setTerms({ budget, seed: value })}
        />
      </div>
      <div class="cluster">
        {running ? (
          <Button icon="stop" onClick={() => solver.stop()}>
            Cancel
          </Button>
        ) : (
          <Button
            variant="primary"
            icon="search"
            disabled={errors.length > 0}
            onClick={() => solver.start(terms)}
          >
            Solve
          </Button>
        )}
        <p class="muted" role="status">
          {search && summary(search)}
        </p>
      </div>
      {errors.length > 0 && <Blocked errors={errors} />}
      {search?.failure && (
        <Notice tone="bad" title="The search stopped">
          {search.failure}
        </Notice>
      )}
      {search && search.world !== draft.world.value && (
        <Notice tone="warn">The world has changed since this search began. Solve again to be sure.</Notice>
      )}
      {search?.endings.map((ending) => (
        <EndingResult key={ending.id} ending={ending} search={search} />
      ))}
    </div>
  );
}

function summary({ status, endings }: Search): string {
  const at = endings.findIndex((ending) => ending.status === "searching");
  if (status === "running") return at < 0 ? "Starting…" : `Solving ending ${at + 1} of ${endings.length}…`;
  const solved = endings.filter((ending) => ending.status === "solved").length;
  const tally = `${solved} of ${counted(endings.length, "ending")} reached.`;
  return status === "finished" ? tally : `Stopped. ${endings.length > 0 ? tally : ""}`;
}
