import { useState } from "preact/hooks";
import type { ExchangeView } from "../../generated/protocol";
import { Disclosure } from "../../ui/controls/Disclosure";
import { Chip } from "../../ui/display/Chip";
import { Icon } from "../../ui/display/Icon";
import { Notice } from "../../ui/display/Notice";
import { costOf, figure } from "./describeUsage";
import "./ExchangeRow.css";

const PURPOSES: Record<ExchangeView["purpose"], string> = {
  interpret: "Reading your action",
  search: "Judging a search",
  gate: "Judging a way in",
  narrate: "Narrating",
  record: "Recording changes",
  summarise: "Summarising",
  edit: "Proposing edits",
  draft: "Writing a world",
  test: "Testing the connection",
};

/** One request: its cost at a glance, and when opened all that was said. */
export function ExchangeRow({ exchange }: { exchange: ExchangeView }) {
  const [open, setOpen] = useState(false);
  const { purpose, usage, error } = exchange;
  const about = usage.estimated ? "about " : "";
  return (
    <li class="exchange">
      <button class="row" type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name={open ? "down" : "right"} />
        <strong>{PURPOSES[purpose]}</strong>
        <span class="cluster">
          {error && <Chip tone="bad">Failed</Chip>}
          {Boolean(usage.calls) && (
            <>
              <Chip>{`${about}${figure(usage.input_tokens)} read`}</Chip>
              <Chip tone={usage.cached_tokens ? "good" : "neutral"}>
                {usage.cached_tokens ? `${figure(usage.cached_tokens)} cached` : "no cache hit reported"}
              </Chip>
              <Chip>{`${about}${figure(usage.output_tokens)} written`}</Chip>
              {costOf(usage) && <Chip>{costOf(usage)}</Chip>}
            </>
          )}
        </span>
      </button>
      {open && <Transcript {...exchange} />}
    </li>
  );
}

function Transcript({ messages, reply, reasoning, error, model, body }: ExchangeView) {
  const earlier = messages.slice(0, -1);
  const last = messages.at(-1);
  return (
    <div class="exchange-transcript">
      {earlier.length > 0 && (
        <Disclosure summary={earlier.length > 1 ? "Instructions and earlier turns" : "Instructions"}>
          {earlier.map((message, index) => (
            <Said key={index} label={message.role} text={message.text} />
          ))}
        </Disclosure>
      )}
      {last && <Said label="Request" text={last.text} />}
      {reasoning && <Said label="Reasoning" text={reasoning} />}
      {reply && <Said label={model ? `Reply from ${model}` : "Reply"} text={reply} />}
      {error && <Notice tone="warn">{error}</Notice>}
      <Disclosure summary="Exactly as sent">
        <Said label="Body" text={body} />
      </Disclosure>
    </div>
  );
}

function Said({ label, text }: { label: string; text: string }) {
  return (
    <figure>
      <figcaption class="eyebrow">{label}</figcaption>
      <pre dir="auto">{text}</pre>
    </figure>
  );
}
