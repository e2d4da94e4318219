import type { EndingVerdict } from "../../generated/protocol";
import { Button } from "../../ui/controls/Button";
import { Chip, type Tone } from "../../ui/display/Chip";
import { Notice } from "../../ui/display/Notice";
import { Progress } from "../../ui/display/Progress";
import { recordsOf } from "../draft/data";
import { useDraft } from "../draft/useDraft";
import { CopyButton } from "./CopyButton";
import { counted } from "./findings";
import type { Search } from "./solving";
import "./EndingResult.css";

const MARKS: Record<EndingVerdict["status"], [string, Tone]> = {
  waiting: ["Waiting", "neutral"],
  searching: ["Searching", "accent"],
  solved: ["Can be reached", "good"],
  impossible: ["No way exists", "bad"],
  not_found: ["None found", "warn"],
};

/** What the solver knows of one ending. */
export function EndingResult({ ending, search }: { ending: EndingVerdict; search: Search }) {
  const draft = useDraft();
  const { name, status, lines, reason, turns, mishaps } = ending;
  const { budget, seed } = search;
  const cutOff = search.status === "stopped" && (status === "waiting" || status === "searching");
  const [mark, tone] = cutOff ? (["Not searched in full", "neutral"] as const) : MARKS[status];
  const at = recordsOf(draft.world.value, "ending").findIndex(({ id }) => id === ending.id);
  const tried = `${turns.toLocaleString("en")} of ${counted(budget, "turn")} tried`;
  return (
    <section class="raised ending-result" aria-label={name}>
      <header>
        <h3 dir="auto">{name}</h3>
        <Chip tone={tone}>{mark}</Chip>
      </header>
      {status === "searching" && !cutOff && (
        <Progress
          label={turns > budget ? "Shortening the walkthrough…" : tried}
          fraction={Math.min(1, turns / budget)}
        />
      )}
      {status === "solved" && (
        <>
          <ol aria-label="Walkthrough">
            {lines.map((line, number) => (
              <li key={number} dir="auto">
                {line}
              </li>
            ))}
          </ol>
          <footer>
            <p class="muted">
              {counted(lines.length, "turn")}. They replay with{" "}
              <code>lanternfall play WORLD --seed {seed}</code>.
            </p>
            <CopyButton label="Copy walkthrough" text={lines.map((line) => `${line}\n`).join("")} />
          </footer>
        </>
      )}
      {(status === "impossible" || status === "not_found") && (
        <footer>
          <p>
            {status === "impossible"
              ? `With no model, nobody can reach it: ${reason}.`
              : `It may still be possible: ${reason}. Try a larger budget or another seed.`}
          </p>
          {at >= 0 && (
            <Button size="small" onClick={() => draft.goTo(["endings", at])}>
              Go to the ending
            </Button>
          )}
        </footer>
      )}
      {mishaps.map((mishap) => (
        <Notice key={mishap} tone="warn">
          {mishap}
        </Notice>
      ))}
    </section>
  );
}
