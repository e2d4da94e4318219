import type { ComponentProps } from "preact";
import "./CardButton.css";

type Props = Omit<ComponentProps<"button">, "class"> & { label: string; class: string };

/**
 * A card that is pressed as a whole, and has a short name. A button's name must hold all the words in it, for
 * those who speak to their computer, so the words lie under the button. `aria-describedby` can point to them.
 */
export function CardButton({ label, class: extra, children, ...button }: Props) {
  return (
    <div class={`card-button ${extra}`}>
      <button type="button" aria-label={label} {...button} />
      {children}
    </div>
  );
}
