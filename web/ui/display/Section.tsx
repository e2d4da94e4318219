import type { ComponentChildren } from "preact";
import "./Section.css";

interface Props {
  title: string;
  /** Something small for the end of the heading's line: a total, a button. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** A part of a panel or form, under a ruled heading. */
export function Section({ title, aside, children }: Props) {
  return (
    <section class="section">
      <div class="section-head row">
        <h3 class="eyebrow">{title}</h3>
        <span class="section-rule" />
        {aside}
      </div>
      {children}
    </section>
  );
}
