import type { ComponentProps } from "preact";
import { Icon, type IconName } from "../display/Icon";
import "./Button.css";

export type ButtonProps = Omit<ComponentProps<"button">, "class" | "icon"> & {
  /** `primary` for the one thing to do next; `quiet` has no outline. */
  variant?: "primary" | "plain" | "quiet" | "danger" | undefined;
  size?: "small" | "medium" | "large" | undefined;
  icon?: IconName | undefined;
  class?: string | undefined;
};

export function Button({
  variant = "plain",
  size = "medium",
  icon,
  class: extra = "",
  children,
  ...rest
}: ButtonProps) {
  return (
    <button type="button" class={`button button-${variant} button-${size} ${extra}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
