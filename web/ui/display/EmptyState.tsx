import type { ComponentChildren } from "preact";
import { type Action, Actions } from "../controls/Actions";
import { Icon, type IconName } from "./Icon";
import "./EmptyState.css";

interface Props {
  icon: IconName;
  title: string;
  /** What to do about it. */
  children: ComponentChildren;
  actions?: Action[];
  /** There is nothing else on the page, so its title is the page's heading. */
  wholePage?: boolean;
}

export function EmptyState({ icon, title, children, actions = [], wholePage = false }: Props) {
  const Title = wholePage ? "h1" : "strong";
  return (
    <div class="empty-state row">
      <span class="empty-state-icon centred">
        <Icon name={icon} />
      </span>
      <Title>{title}</Title>
      <p class="muted">{children}</p>
      <Actions actions={actions} />
    </div>
  );
}
