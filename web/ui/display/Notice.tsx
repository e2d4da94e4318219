import type { ComponentChildren } from "preact";
import { type Action, Actions } from "../controls/Actions";
import type { Tone } from "./Chip";
import { Icon, type IconName } from "./Icon";
import "./Notice.css";

interface Props {
  tone?: Tone;
  title?: string | undefined;
  /** Buttons that mend the matter. */
  actions?: Action[];
  children?: ComponentChildren;
}

const ICONS: Record<Tone, IconName> = {
  neutral: "info",
  accent: "spark",
  good: "check",
  bad: "alert",
  warn: "alert",
};

/** A message that stays for as long as it is true. A `bad` one interrupts a screen reader. */
export function Notice({ tone = "neutral", title, actions = [], children }: Props) {
  return (
    <div class="notice" data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      <Icon name={ICONS[tone]} />
      <div class="notice-content grow row">
        <div class="notice-text">
          {title && <strong>{title}</strong>}
          {children}
        </div>
        <Actions actions={actions} size="small" />
      </div>
    </div>
  );
}
