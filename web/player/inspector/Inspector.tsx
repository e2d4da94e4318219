import { signal } from "@preact/signals";
import { run } from "../../platform/engine/engine";
import { useQuery } from "../../ui/behaviour/useQuery";
import type { Action } from "../../ui/controls/Actions";
import { EmptyState } from "../../ui/display/EmptyState";
import { Notice } from "../../ui/display/Notice";
import { Dialog } from "../../ui/overlays/Dialog";
import { EngineProgress } from "../EngineProgress";
import { usePlay } from "../play/usePlay";
import { describeUsage } from "./describeUsage";
import { ExchangeRow } from "./ExchangeRow";

/** The journey whose player has accepted the warning. A reload asks again. */
const warned = signal("");

/** Each request that was sent to a model, and what came of it. */
export function Inspector({ onClose }: { onClose: () => void }) {
  const { playthrough } = usePlay();
  const accept: Action = {
    label: "Show the requests",
    variant: "primary",
    icon: "eye",
    run: () => (warned.value = playthrough.id),
  };
  return (
    <Dialog title="Inspector" onClose={onClose} wide>
      {warned.value === playthrough.id ? (
        <Exchanges />
      ) : (
        <EmptyState icon="unseen" title="Spoilers ahead" actions={[accept]}>
          The inspector shows all that the model was told, including secrets, true names and hiding places
          that you have not found yet.
        </EmptyState>
      )}
    </Dialog>
  );
}

function Exchanges() {
  const { playthrough, screen } = usePlay();
  const step = playthrough.step.value;
  const { answer, failure } = useQuery(() => run({ type: "exchanges" }, "exchanges"), [step, screen]);
  if (failure) return <Notice tone="bad">{failure}</Notice>;
  if (!answer) return <EngineProgress label="Loading…" />;
  if (answer.exchanges.length === 0) {
    return (
      <EmptyState icon="quill" title="No requests yet">
        Choose a model in Settings and play a turn. Requests are listed here until the page is reloaded.
      </EmptyState>
    );
  }
  return (
    <div class="stack">
      <p class="muted">Tokens since you opened this page: {describeUsage(answer.usage)}.</p>
      <ul class="bare-list" aria-label="Requests, latest first">
        {answer.exchanges.map((exchange) => (
          <ExchangeRow key={exchange.number} exchange={exchange} />
        ))}
      </ul>
    </div>
  );
}
