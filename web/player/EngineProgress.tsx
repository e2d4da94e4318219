import { engineStatus } from "../platform/engine/engine";
import { Progress } from "../ui/display/Progress";

/** How far the engine has got with starting. Once it has, `label` is shown in its place, if given. */
export function EngineProgress({ label }: { label?: string }) {
  const status = engineStatus.value;
  if (status.phase === "starting")
    return <Progress label="Starting the engine…" fraction={status.progress || undefined} />;
  return status.phase === "ready" && label ? <Progress label={label} /> : null;
}
