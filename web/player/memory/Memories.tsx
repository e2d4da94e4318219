import { useState } from "preact/hooks";
import type { MemoriesResult } from "../../generated/protocol";
import { storyteller } from "../../platform/engine/storyteller";
import { unsent } from "../../platform/storage/unsent";
import { useQuery } from "../../ui/behaviour/useQuery";
import { Button } from "../../ui/controls/Button";
import { Notice } from "../../ui/display/Notice";
import { Section } from "../../ui/display/Section";
import { Dialog } from "../../ui/overlays/Dialog";
import { EngineProgress } from "../EngineProgress";
import { usePlay } from "../play/usePlay";
import { MemoryForm } from "./MemoryForm";
import { MemoryRow } from "./MemoryRow";
import "./Memories.css";

/** What a model is told of the journey's past, for the player to read and put right. */
export function Memories({ onClose }: { onClose: () => void }) {
  const { playthrough, screen } = usePlay();
  const { answer, failure } = useQuery(() => playthrough.ask({ type: "memories" }, "memories"), [screen]);
  return (
    <Dialog title="Memories" onClose={onClose} wide>
      <div class="stack memories">
        {storyteller.current.value.preset === "builtin" && (
          <Notice>
            The built-in storyteller needs no memories. A model will use these if you choose one.
          </Notice>
        )}
        {failure ? (
          <Notice tone="bad">{failure}</Notice>
        ) : answer ? (
          <Notebook {...answer} />
        ) : (
          <EngineProgress label="Loading…" />
        )}
      </div>
    </Dialog>
  );
}

function Notebook({ summary, memories, warnings, longest_memory, longest_summary }: MemoriesResult) {
  const { playthrough } = usePlay();
  const busy = playthrough.busy.value;
  const kept = unsent<string>(playthrough.id, "new memory");
  const [adding, setAdding] = useState(() => kept.read() !== undefined);
  const add = (
    <Button size="small" icon="plus" disabled={busy} onClick={() => setAdding(true)}>
      Add a memory
    </Button>
  );
  return (
    <>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <Section title="The story so far">
        {summary ? (
          <MemoryRow key={summary.id} memory={summary} longest={longest_summary} isSummary />
        ) : (
          <p class="muted">
            No summary yet. A model writes one when the story outgrows what it can read at once.
          </p>
        )}
      </Section>
      <Section title="Memories" aside={add}>
        <p class="muted">
          {memories.length > 0
            ? "Pinned memories are told on every turn, and the others when their subject comes up."
            : "A model notes lasting facts here along with each summary. Add any that it should never forget."}
        </p>
        {adding && (
          <MemoryForm
            label="New memory"
            value=""
            kept={kept}
            longest={longest_memory}
            save={(text) => playthrough.order({ type: "add_memory", text })}
            onDone={() => setAdding(false)}
          />
        )}
        <ul class="bare-list memory-list column" aria-label="Memories">
          {[...memories].reverse().map((memory) => (
            <li key={memory.id}>
              <MemoryRow memory={memory} longest={longest_memory} />
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
