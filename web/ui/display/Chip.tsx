import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import "./Chip.css";

export type Tone = "neutral" | "accent" | "good" | "bad" | "warn";

interface Props {
  tone?: Tone | undefined;
  icon?: IconName | undefined;
  children: ComponentChildren;
}

/** A small label for a change or a state, such as "−3 Silver". */
export function Chip({ tone = "neutral", icon, children }: Props) {
  return (
    <span class="chip" data-tone={tone} dir="auto">
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}
