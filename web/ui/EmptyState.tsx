import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import "./EmptyState.css";

interface Props {
  icon: IconName;
  title: string;
  /** What to do about it. */
  children: ComponentChildren;
  actions?: ComponentChildren;
}

export function EmptyState({ icon, title, children, actions }: Props) {
  return (
    <div class="empty-state">
      <span class="empty-state-icon">
        <Icon name={icon} />
      </span>
      <strong>{title}</strong>
      <p class="muted">{children}</p>
      {actions && <div class="cluster">{actions}</div>}
    </div>
  );
}
