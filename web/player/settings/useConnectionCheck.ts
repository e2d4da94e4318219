import { useEffect, useRef, useState } from "preact/hooks";
import type { BookkeepingReport, ConnectionReport } from "../../generated/protocol";
import { run } from "../../platform/engine/engine";
import { chosenStoryteller, storyteller } from "../../platform/engine/storyteller";
import { surroundings } from "../../platform/network/surroundings";
import { messageOf } from "../../ui/overlays/toast";

type Check = "list_models" | "test_connection";

/** Asks the chosen server for its models, or tries it out. Nothing is ever sent without a click. */
export function useConnectionCheck() {
  const [running, setRunning] = useState<Check | "test_bookkeeping">();
  const [books, setBooks] = useState<BookkeepingReport>();
  const [report, setReport] = useState<ConnectionReport>();
  const [models, setModels] = useState<NonNullable<ConnectionReport["models"]>>([]);
  const current = useRef<AbortController | null>(null);
  useEffect(() => () => current.current?.abort(), []);

  /** Stops any check and drops its verdict, which no longer describes the settings. */
  function reset() {
    current.current?.abort();
    setRunning(undefined);
    setReport(undefined);
    setBooks(undefined);
  }

  async function start(type: Check) {
    reset();
    current.current = new AbortController();
    const stop = current.current.signal;
    setRunning(type);
    const settings = chosenStoryteller();
    const call = { type, settings, surroundings: await surroundings(settings) };
    const found = await run(call, "connection", { stop }).then(
      (result) => result.report,
      (error) => ({ ok: false, message: messageOf(error) }) as ConnectionReport,
    );
    if (stop.aborted) return;
    setRunning(undefined);
    setReport(found);
    if (found.models?.length) setModels(found.models);
    if (found.model && !settings.model) storyteller.change({ model: found.model });
    // A size that was typed while the test ran is newer than its answer.
    const untouched = storyteller.current.value.context_tokens === settings.context_tokens;
    if (untouched && found.context_tokens && found.context_tokens !== settings.context_tokens) {
      storyteller.change({ context_tokens: found.context_tokens, context_detected: true });
    }
    if (type === "test_connection" && found.ok) await tryBookkeeping(stop);
  }

  async function tryBookkeeping(stop: AbortSignal) {
    setRunning("test_bookkeeping");
    const settings = chosenStoryteller();
    const call = { type: "test_bookkeeping", settings, surroundings: await surroundings(settings) } as const;
    const found = await run(call, "bookkeeping", { stop }).then(
      (result) => result.report,
      (error): BookkeepingReport => ({
        grade: "untried",
        message: messageOf(error),
        advice: [],
        usage: null,
      }),
    );
    if (stop.aborted) return;
    setRunning(undefined);
    setBooks(found);
  }

  return { running, report, books, models, start, reset };
}
