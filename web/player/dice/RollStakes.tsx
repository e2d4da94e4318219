import type { Roll } from "../../generated/protocol";
import "./RollStakes.css";

/** What a plan stands to win and lose. Other rolls state no stakes. */
export function RollStakes({ roll, id }: { roll: Roll; id: string }) {
  if (!roll.if_success || !roll.if_failure) return null;
  return (
    <dl id={id} class="roll-stakes">
      <div data-tone="good">
        <dt>If you succeed</dt> <dd dir="auto">{roll.if_success}</dd>{" "}
      </div>
      <div data-tone="bad">
        <dt>If you fail</dt> <dd dir="auto">{roll.if_failure}</dd>
      </div>
    </dl>
  );
}
