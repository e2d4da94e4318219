/** A draft's problems, for whatever lists them or cannot work while there are errors. */
import { useEffect, useState } from "preact/hooks";
import { useDraft } from "../draft/useDraft";

/** It checks afresh when first drawn, since the last edit may have been a moment ago. */
export function useFindings() {
  const draft = useDraft();
  const [checking, setChecking] = useState(true);
  useEffect(() => void draft.check().then(() => setChecking(false)), [draft]);
  const problems = draft.problems.value;
  return {
    checking,
    errors: problems.filter(({ severity }) => severity === "error"),
    warnings: problems.filter(({ severity }) => severity === "warning"),
  };
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
