import type { StandInView, WorldReport } from "../../generated/protocol";
import { navigate } from "../../platform/router";
import { drafts } from "../../platform/storage/drafts";
import { describeUsage } from "../../player/inspector/describeUsage";
import { playDraft } from "../../player/library/opening";
import { holdWorld } from "../../player/library/worldInHand";
import { type Action, Actions } from "../../ui/controls/Actions";
import { Disclosure } from "../../ui/controls/Disclosure";
import { Lines } from "../../ui/display/Lines";
import { Notice } from "../../ui/display/Notice";
import { Section } from "../../ui/display/Section";
import { failure } from "./writing";

/** A world that has been written and proved. Whatever would spoil it is folded away, and says so. */
export function WrittenWorld({ draft, report }: { draft: string; report: WorldReport }) {
  const { title, summary, language, places, people, proofs, warnings, stand_ins, usage } = report;
  const entry = drafts.value.find(({ id }) => id === draft);
  const leave = () => {
    failure.value = "";
    holdWorld(undefined);
  };
  const actions: Action[] = [
    entry && { label: "Play", variant: "primary", icon: "play", run: () => playDraft(entry).then(leave) },
    entry && {
      label: "Open in the editor",
      icon: "edit",
      run() {
        navigate({ screen: "edit", argument: draft });
        leave();
      },
    },
    { label: "Start another", variant: "quiet", run: leave },
  ];
  const [fewest, most] = [proofs[0], proofs.at(-1)];
  return (
    <>
      <div class="stack" lang={language}>
        <h2 dir="auto">{title}</h2>
        <p dir="auto">{summary}</p>
      </div>
      <Notice tone="good" title="Proved finishable">
        The engine has played it to each of its {proofs.length} endings, in{" "}
        {fewest === most ? fewest : `${fewest} to ${most}`} turns, with no model. It has {places} places and{" "}
        {people} characters.
        {warnings > 0 && ` The Test Bench has ${warnings === 1 ? "a warning" : `${warnings} warnings`}.`}
      </Notice>
      <Actions size="large" actions={actions} />
      <p class="small-note">
        {entry
          ? "It is among your drafts in the library. The editor shows all of its secrets, so play first if you mean to."
          : "Its draft has been deleted."}
      </p>
      <Section title="Stand-ins">
        {stand_ins.length === 0 ? (
          <p class="muted">None: every answer of the model was used.</p>
        ) : (
          <StandIns all={stand_ins} />
        )}
      </Section>
      <p class="small-note">
        {usage.calls} calls. Tokens: {describeUsage(usage)}.
      </p>
    </>
  );
}

function StandIns({ all }: { all: StandInView[] }) {
  const counts = new Map<string, number>();
  for (const { what, why } of all) counts.set(`${what}: ${why}`, (counts.get(`${what}: ${why}`) ?? 0) + 1);
  return (
    <div class="stack">
      <p class="muted">
        Plain English words stand in for {all.length === 1 ? "one answer" : `${all.length} answers`} that
        could not be used.
      </p>
      <Lines
        class="start-page-list"
        lines={[...counts].map(([line, count]) => (count > 1 ? `${line} (×${count})` : line))}
      />
      <Disclosure summary="Show their words, which may be spoilers">
        <Lines class="start-page-list" lines={all.map(({ text }) => text).filter(Boolean)} />
      </Disclosure>
    </div>
  );
}
