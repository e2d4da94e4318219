import { useState } from "preact/hooks";
import type { ProposedEdit, WeighedResult } from "../../generated/protocol";
import { run } from "../../platform/engine/engine";
import { EngineProgress } from "../../player/EngineProgress";
import { describeUsage } from "../../player/inspector/describeUsage";
import { useQuery } from "../../ui/behaviour/useQuery";
import type { Action } from "../../ui/controls/Actions";
import { Button } from "../../ui/controls/Button";
import { Chip } from "../../ui/display/Chip";
import { Lines } from "../../ui/display/Lines";
import { Notice } from "../../ui/display/Notice";
import { Section } from "../../ui/display/Section";
import { Dialog } from "../../ui/overlays/Dialog";
import { toast } from "../../ui/overlays/toast";
import { useDraft } from "../draft/useDraft";
import { assistantOf } from "./assistant";
import { EditRow } from "./EditRow";
import "./ReviewDialog.css";

const NONE: number[] = [];

/** The edits that a model proposes, to accept one by one or together, with the problems that those ticked would bring. */
export function ReviewDialog({ onClose }: { onClose: () => void }) {
  const draft = useDraft();
  const assistant = assistantOf(draft);
  const {
    proposal = "",
    note = "",
    left_out = [],
    usage,
    meant,
    accepted = NONE,
    latest = NONE,
  } = assistant.answer.value ?? {};
  const [unticked, setUnticked] = useState<number[]>([]);
  const [accepting, setAccepting] = useState(false);
  const world = draft.world.value;
  const { answer, failure } = useQuery(async () => {
    await draft.settled();
    const call = { type: "weigh_proposal", draft: draft.id, proposal, declined: unticked, accepted } as const;
    return { ...(await run(call, "weighed")), unticked, accepted };
  }, [world, unticked, accepted]);
  const edits = answer?.edits ?? [];
  const possible = [...edits.keys()].filter((at) => !edits[at]?.obstacle && !edits[at]?.made);
  const someMade = edits.some(({ made }) => made);
  const busy = accepting || answer?.accepted !== accepted;
  const chosen = possible.filter((at) => !unticked.includes(at));

  async function make(wanted: number[]) {
    setAccepting(true);
    assistant.failure.value = "";
    const declined = [...edits.keys()].filter((at) => !wanted.includes(at));
    const made = await draft.accept(
      { proposal, declined, accepted },
      (why) => (assistant.failure.value = why),
    );
    if (made) assistant.noteAccepted(wanted);
    setAccepting(false);
    return made;
  }

  function finish(latestStand: boolean) {
    onClose();
    assistant.finish(latestStand);
  }

  async function accept() {
    if (!(await make(chosen))) return;
    finish(true);
    toast(`${counted(chosen.length)} made. Undo takes ${chosen.length === 1 ? "it" : "them all"} back.`);
  }

  const actions: Action[] = [
    {
      label: someMade
        ? possible.length > 0
          ? "Discard the rest"
          : "Done"
        : edits.length > 0
          ? "Discard"
          : "Ask again",
      run: someMade ? () => finish(latest.some((at) => edits[at]?.made)) : () => assistant.discard(),
      disabled: accepting,
    },
    edits.length > 0 &&
      !(someMade && possible.length === 0) && {
        label: `Accept ${counted(chosen.length)}`,
        variant: "primary",
        icon: "check",
        disabled: chosen.length === 0 || busy,
        run: accept,
      },
  ];
  const tickAll = possible.length > 1 && (
    <Button variant="quiet" size="small" onClick={() => setUnticked(chosen.length > 0 ? possible : [])}>
      {chosen.length > 0 ? "Untick all" : "Tick all"}
    </Button>
  );
  return (
    <Dialog title="Proposed edits" onClose={onClose} actions={actions} wide>
      <div class="stack proposal">
        <p class="muted" dir="auto">
          “{assistant.request.value}”
        </p>
        {meant && <p class="small-note">Asked with {meant} open.</p>}
        {note && <p dir="auto">{note}</p>}
        {(failure || assistant.failure.value) && (
          <Notice tone="bad">{failure || assistant.failure.value}</Notice>
        )}
        {!answer && !failure && <EngineProgress label="Trying them on the draft…" />}
        {answer && edits.length === 0 && <Notice>The model proposes no change.</Notice>}
        {answer && edits.length > 0 && (
          <>
            {/* One line, whatever it says, so that ticking never moves the boxes below it. */}
            <p role="status">
              {answer.unticked !== unticked ? <Chip icon="clock">Checking…</Chip> : <Verdict {...answer} />}
            </p>
            <Section title="Edits" aside={tickAll}>
              <ul class="bare-list proposal-edits">
                {edits.map((edit, at) => (
                  <EditRow
                    key={at}
                    edit={edit}
                    needs={edit.needs
                      .filter((other) => !edits[other]?.made)
                      .map((other) => edits[other]?.owners.at(-1) ?? "")}
                    ticked={chosen.includes(at)}
                    onAccept={() => busy || make(linked(edits, at, true).filter((one) => !edits[one]?.made))}
                    onTick={(ticked) => setUnticked(afterTicking(edits, unticked, at, ticked))}
                  />
                ))}
              </ul>
            </Section>
            {answer.problems.length > 0 && (
              <Section title="New problems">
                <Notice tone={toneOf(answer)}>
                  <Lines
                    class="bare-list proposal-lines"
                    lines={answer.problems.map(({ where, cause }) => `In ${where}: ${cause}`)}
                  />
                </Notice>
              </Section>
            )}
          </>
        )}
        {left_out.length > 0 && (
          <Section title="Left out of the reply">
            <Lines class="bare-list proposal-lines" lines={left_out} />
          </Section>
        )}
        {usage && <p class="small-note">Tokens: {describeUsage(usage)}.</p>}
      </div>
    </Dialog>
  );
}

function Verdict(weighed: WeighedResult) {
  const { length } = weighed.problems;
  if (length === 0 && weighed.checked)
    return (
      <Chip tone="good" icon="check">
        No new problems
      </Chip>
    );
  const found = length === 1 ? "1 new problem" : `${length} new problems`;
  return (
    <Chip tone={toneOf(weighed)} icon="alert">
      {length > 0 ? `${found}, listed below` : "Old errors may hide new problems"}
    </Chip>
  );
}

function toneOf({ problems }: WeighedResult) {
  return problems.some(({ severity }) => severity === "error") ? "bad" : "warn";
}

function counted(edits: number): string {
  return edits === 1 ? "1 edit" : `${edits} edits`;
}

/** Ticking an edit ticks all that it needs, and unticking one unticks all that need it. */
function afterTicking(edits: ProposedEdit[], unticked: number[], at: number, ticked: boolean): number[] {
  const reached = linked(edits, at, ticked);
  return ticked ? unticked.filter((one) => !reached.includes(one)) : [...new Set([...unticked, ...reached])];
}

/** An edit with all that it needs, or else with all that need it. */
function linked(edits: ProposedEdit[], at: number, needed: boolean): number[] {
  const reached = new Set([at]);
  for (const one of reached) {
    const needing = [...edits.keys()].filter((other) => edits[other]?.needs.includes(one));
    for (const next of needed ? (edits[one]?.needs ?? []) : needing) reached.add(next);
  }
  return [...reached];
}
