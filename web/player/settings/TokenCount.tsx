import { useEffect, useState } from "preact/hooks";
import type { Usage } from "../../generated/protocol";
import { run } from "../../platform/engine/engine";
import { describeUsage } from "../inspector/describeUsage";

/** What the story has cost in tokens since the page was opened. Nothing until a model has been asked. */
export function TokenCount() {
  const [usage, setUsage] = useState<Usage>();
  useEffect(() => {
    // A failed engine is reported by the settings around this.
    run({ type: "usage" }, "usage").then(
      (result) => setUsage(result.usage),
      () => setUsage(undefined),
    );
  }, []);
  if (!usage?.calls) return null;
  return <p class="muted">Tokens since you opened this page: {describeUsage(usage)}.</p>;
}
