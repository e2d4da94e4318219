import { run } from "../../platform/engine/engine";
import { useQuery } from "../../ui/behaviour/useQuery";
import { describeUsage } from "../inspector/describeUsage";

/** What the story has cost in tokens since the page was opened. Nothing until a model has been asked. */
export function TokenCount() {
  // A failed engine is reported by the settings around this.
  const usage = useQuery(() => run({ type: "usage" }, "usage"), []).answer?.usage;
  if (!usage?.calls) return null;
  return <p class="muted">Tokens since you opened this page: {describeUsage(usage)}.</p>;
}
