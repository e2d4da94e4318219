import type { ComponentChildren } from "preact";
import "./ContentsList.css";

interface Props {
  name: string;
  /** "in" or "on". */
  holds: string | undefined;
  children: ComponentChildren;
}

/** The rows of what is in a container or on a surface, set in under its own. */
export function ContentsList({ name, holds, children }: Props) {
  return (
    <ul class="bare-list contents-list" aria-label={`${holds === "on" ? "On" : "In"} ${name}`}>
      {children}
    </ul>
  );
}
