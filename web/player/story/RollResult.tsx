import type { Roll } from "../../generated/protocol";
import { Notice } from "../../ui/Notice";

export function RollResult({ roll }: { roll: Roll }) {
  return (
    <Notice
      tone={roll.success ? "good" : "warn"}
      title={`${roll.skill}: ${roll.success ? "success" : "failure"}`}
    >
      {roll.total} against {roll.target}
    </Notice>
  );
}
