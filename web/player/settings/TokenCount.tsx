import { useEffect, useState } from "preact/hooks";
import type { Usage } from "../../generated/protocol";
import { run } from "../../platform/engine/engine";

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
  const cached = usage.cached_tokens ? ` (${figure(usage.cached_tokens)} from the server’s cache)` : "";
  return (
    <p class="muted">
      Tokens since you opened this page: {usage.estimated ? "about " : ""}
      {figure(usage.input_tokens)} read{cached} and {figure(usage.output_tokens)} written.
    </p>
  );
}

function figure(count = 0) {
  return count.toLocaleString("en-GB");
}
