import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { AdditionView, BelongingView, CorrectionsView } from "../../generated/protocol";
import { useQuery } from "../../ui/behaviour/useQuery";
import { useShortlist } from "../../ui/behaviour/useShortlist";
import { Button } from "../../ui/controls/Button";
import { Tabs } from "../../ui/controls/Tabs";
import { TextField } from "../../ui/controls/TextField";
import { EmptyState } from "../../ui/display/EmptyState";
import { Icon } from "../../ui/display/Icon";
import { Notice } from "../../ui/display/Notice";
import { Section } from "../../ui/display/Section";
import { Dialog } from "../../ui/overlays/Dialog";
import { EngineProgress } from "../EngineProgress";
import { usePlay } from "../play/usePlay";
import { AdditionForm } from "./AdditionForm";
import { BelongingForm } from "./BelongingForm";
import { ALL_KINDS, type Kind, kindOf } from "./kinds";
import "./Corrections.css";

type Picked = { made: AdditionView } | { held: BelongingView | undefined };

/** All that the player may put right or, when it was opened from a card, only that card's form. */
export function Corrections() {
  const { playthrough, screen, correcting } = usePlay();
  const wanted = correcting.value?.addition;
  const ask = () => playthrough.ask({ type: "corrections" }, "corrections");
  const { answer, failure } = useQuery(ask, [wanted ?? screen]);
  const [picked, pick] = useState<Picked>();
  const [corrected, setCorrected] = useState(false);
  const close = () => {
    correcting.value = undefined;
  };
  const only = answer?.view.additions.find(({ id }) => id === wanted);
  if (only) return <AdditionForm made={only} onClose={close} onDone={close} />;
  const outcomes = {
    onClose: () => pick(undefined),
    onDone() {
      pick(undefined);
      setCorrected(true);
    },
  };
  const last = screen.passages.at(-1);
  return (
    <>
      <Dialog title="Corrections" onClose={close}>
        <p class="corrections-note muted">
          You have the last word on what the story made. Each correction is a turn that Undo takes back.
        </p>
        {corrected && last && <Notice tone="good">{last.log.at(-1) ?? "Corrected."}</Notice>}
        {failure && <Notice tone="bad">{failure}</Notice>}
        {answer ? (
          <Lists view={answer.view} onPick={pick} />
        ) : (
          !failure && <EngineProgress label="Loading…" />
        )}
      </Dialog>
      {picked && "made" in picked && <AdditionForm made={picked.made} {...outcomes} />}
      {picked && "held" in picked && answer && (
        <BelongingForm held={picked.held} largest={answer.view.largest_quantity} {...outcomes} />
      )}
    </>
  );
}

const TABS = [
  { id: "additions", label: "Made by the story" },
  { id: "belongings", label: "Belongings" },
] as const;

function Lists({ view, onPick }: { view: CorrectionsView; onPick: (picked: Picked) => void }) {
  const [tab, setTab] = useState<(typeof TABS)[number]["id"]>("additions");
  const { additions, belongings, owner } = view;
  const made = additions.map((one) => {
    const kind = kindOf(one);
    return { id: one.id, name: one.name, kind, note: kind.word, open: () => onPick({ made: one }) };
  });
  const held = (belongings ?? []).map((one) => ({
    id: one.item,
    name: one.name,
    note: one.quantity.toLocaleString("en-GB"),
    open: () => onPick({ held: one }),
  }));
  return (
    <Tabs
      label="What to correct"
      tabs={belongings ? TABS : TABS.slice(0, 1)}
      selected={tab}
      onSelect={setTab}
    >
      {tab === "belongings" ? (
        <Rows rows={held}>
          {owner && <p class="muted">What {owner} carries.</p>}
          <Button size="small" icon="plus" onClick={() => onPick({ held: undefined })}>
            Add something missing
          </Button>
        </Rows>
      ) : made.length > 0 ? (
        <Rows rows={made} />
      ) : (
        <EmptyState icon="quill" title="The story has made nothing yet">
          The places, people, items, quests and facts that it adds as you play will be listed here.
        </EmptyState>
      )}
    </Tabs>
  );
}

interface Row {
  id: string;
  name: string;
  note: string;
  kind?: Kind;
  open: () => void;
}

function RowList({ rows }: { rows: Row[] }) {
  return (
    <ul class="bare-list">
      {rows.map(({ id, name, note, kind, open }) => (
        <li key={id}>
          <button type="button" class="corrections-row row" onClick={open}>
            {kind && <Icon name={kind.icon} />}
            <span class="grow" dir="auto">
              {name}
            </span>{" "}
            <span class={kind ? "visually-hidden" : "muted"}>{note}</span>
            <Icon name="right" />
          </button>
        </li>
      ))}
    </ul>
  );
}

function Rows({ rows, children }: { rows: Row[]; children?: ComponentChildren }) {
  const list = useShortlist(rows, ({ name, note, kind }) => `${name} ${note} ${kind?.heading ?? ""}`);
  return (
    <div class="corrections-list column">
      {list.searchable && <TextField kind="search" label="Search" value={list.query} onValue={list.search} />}
      {[undefined, ...ALL_KINDS].map((kind) => {
        const group = list.shown.filter((row) => row.kind === kind);
        if (group.length === 0) return null;
        return kind ? (
          <Section key={kind.word} title={kind.heading}>
            <RowList rows={group} />
          </Section>
        ) : (
          <RowList key="" rows={group} />
        );
      })}
      {list.query && list.shown.length === 0 && <p class="muted">Nothing matches. Try fewer words.</p>}
      {list.more > 0 && (
        <Button size="small" icon="down" data-repeats onClick={list.showMore}>
          Show more ({list.more} left)
        </Button>
      )}
      {children}
    </div>
  );
}
