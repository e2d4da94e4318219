import type { IconName } from "../display/Icon";
import { Button, type ButtonProps } from "./Button";
import "./IconButton.css";

/** A button that shows only an icon; `label` is its accessible name and its tooltip. */
export function IconButton({
  label,
  class: extra = "",
  ...rest
}: ButtonProps & { icon: IconName; label: string }) {
  return <Button variant="quiet" class={`icon-button ${extra}`} aria-label={label} title={label} {...rest} />;
}
