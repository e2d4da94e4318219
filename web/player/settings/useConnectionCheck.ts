import { useEffect, useRef, useState } from "preact/hooks";
import type { ConnectionReport } from "../../generated/protocol";
import { run } from "../../platform/engine/engine";
import { chosenStoryteller, storyteller } from "../../platform/engine/storyteller";
import { originOf } from "../../platform/network/address";
import { surroundings } from "../../platform/network/surroundings";
import { messageOf } from "../../ui/overlays/toast";

type Check = "list_models" | "test_connection";

/** Asks the chosen server for its models, or tries it out. Nothing is ever sent without a click. */
export function useConnectionCheck() {
  const [running, setRunning] = useState<Check>();
  const [report, setReport] = useState<ConnectionReport>();
  const [models, setModels] = useState<NonNullable<ConnectionReport["models"]>>([]);
  const current = useRef<AbortController | null>(null);
  useEffect(() => () => current.current?.abort(), []);

  /** Stops any check and drops its verdict, which no longer describes the settings. */
  function reset() {
    current.current?.abort();
    setRunning(undefined);
    setReport(undefined);
  }

  async function start(type: Check) {
    reset();
    current.current = new AbortController();
    const stop = current.current.signal;
    setRunning(type);
    const settings = chosenStoryteller();
    const call = { type, settings, surroundings: await surroundings(originOf(settings.base_url)) };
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
  }

  return { running, report, models, start, reset };
}
