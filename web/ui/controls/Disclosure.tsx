import type { ComponentChildren } from "preact";
import { Icon } from "../display/Icon";
import "./Disclosure.css";

/** Something that most people need not see, folded under a line that says what it is. */
export function Disclosure({ summary, children }: { summary: string; children: ComponentChildren }) {
  return (
    <details class="disclosure">
      <summary>
        <Icon name="right" />
        {summary}
      </summary>
      {children}
    </details>
  );
}
