import { useState } from "preact/hooks";
import type { RestoredItem, RestoredResult, SavedConnection } from "../../generated/protocol";
import {
  addConnection,
  allConnections,
  currentConnection,
  switchTo,
} from "../../platform/engine/connections";
import { completeAddress, originOf } from "../../platform/network/address";
import { keyFor } from "../../platform/network/keys";
import type { Action } from "../../ui/controls/Actions";
import { Notice } from "../../ui/display/Notice";
import { Section } from "../../ui/display/Section";
import { Dialog } from "../../ui/overlays/Dialog";
import { restoreReport } from "./fileStatus";
import "./RestoreReport.css";

const KINDS: Record<RestoredItem["kind"], string> = {
  journey: "Journeys",
  draft: "Drafts",
  world: "Worlds",
  persona: "Personas",
  prompt: "Prompts",
  setting: "Settings",
};
const MOST_NAMES = 100;

/** What a backup added, what was here already, and what could not be restored. */
export function RestoreReport({ report }: { report: RestoredResult }) {
  const onClose = () => (restoreReport.value = undefined);
  const { made, added, present, left_out: leftOut, connections } = report;
  const when = new Date(made).toLocaleString("en", { dateStyle: "long", timeStyle: "short" });
  const title = leftOut.length ? "Some of the backup was left out" : "The backup is restored";
  const done: Action = { label: "Done", variant: "primary", run: onClose };
  return (
    <Dialog title={title} onClose={onClose} actions={[done]} wide>
      <div class="stack">
        <p class="muted">
          It was made on {when}. {added.length ? "Nothing here was replaced." : "Nothing was added."}
        </p>
        <Items title="Left out" items={leftOut} />
        <Items title="Added" items={added} />
        <Items title="Already here" items={present} />
        {connections.length > 0 && (
          <Section title="Storytellers">
            <div class="stack">
              <p class="muted">
                A backup never changes where your story is sent. Use only an address that you trust.
              </p>
              {connections.map((connection, at) => (
                <Offer key={at} connection={connection} />
              ))}
            </div>
          </Section>
        )}
      </div>
    </Dialog>
  );
}

function Items({ title, items }: { title: string; items: RestoredItem[] }) {
  if (items.length === 0) return null;
  return (
    <Section title={title}>
      <dl class="restored-items">
        {Object.entries(KINDS).map(([kind, label]) => {
          const own = items.filter((item) => item.kind === kind);
          return (
            own.length > 0 && (
              <div key={kind}>
                <dt class="muted">{label}</dt>
                {own.slice(0, MOST_NAMES).map(({ name, note }, at) => (
                  <dd key={at}>
                    <bdi>{name}</bdi> {note && <small class="muted">{note}</small>}
                  </dd>
                ))}
                {own.length > MOST_NAMES && <dd>…and {own.length - MOST_NAMES} more.</dd>}
              </div>
            )
          );
        })}
      </dl>
    </Section>
  );
}

/** It is named by its origin as the browser reads it, since a backup can give any address a trusted name. */
function Offer({ connection }: { connection: SavedConnection }) {
  const [added, setAdded] = useState<string>();
  const { tuning, context_tokens, ...fields } = connection;
  const origin = originOf(completeAddress(fields.base_url));
  if (!origin) return null;
  const inUse = currentConnection().id === added;
  const use = () => {
    const known = allConnections().find(({ id }) => id === added);
    if (known) switchTo(known);
    else setAdded(addConnection({ ...tuning, ...fields, context_tokens: context_tokens ?? undefined }));
  };
  const action: Action = { label: "Use it", "aria-label": `Use ${origin}`, run: use };
  return (
    <Notice tone={inUse ? "good" : "neutral"} title={origin} actions={[!inUse && action]}>
      <bdi>{fields.name}</bdi>, with{" "}
      {fields.model ? <bdi>the model “{fields.model}”</bdi> : "no model chosen"}.
      {inUse &&
        ` It tells your story.${keyFor(origin).secret ? "" : " If it needs a key, enter that in Settings."}`}
    </Notice>
  );
}
