import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { rove } from "../behaviour/roving";
import { IconButton } from "../controls/IconButton";
import { Icon, type IconName } from "../display/Icon";
import { useFloating } from "./useFloating";
import "./Menu.css";

export interface MenuItem {
  label: string;
  icon?: IconName;
  danger?: boolean;
  disabled?: boolean;
  run: () => unknown;
}

/** Falsy entries are left out, so that a caller can write `canDelete && {…}`. */
type Items = readonly (MenuItem | false | null | undefined)[];

interface Props {
  label: string;
  /** A function is called only while the menu is open, so a closed one does not follow what it reads. */
  items: Items | (() => Items);
  size?: "small" | "medium";
}

/** A "more" button and its list of actions. */
export function Menu({ label, items, size = "medium" }: Props) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const layer = useFloating<HTMLDialogElement>(button, "bottom-end");
  const entries = () => [...(layer.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
  // Closing a modal dialog gives the focus back to the button.
  const close = () => {
    layer.current?.close();
    setOpen(false);
  };

  // A modal dialog is drawn above everything, whatever clips or transforms the button's ancestors.
  useLayoutEffect(() => layer.current?.showModal(), [open]);

  return (
    <>
      <IconButton
        ref={button}
        icon="more"
        label={label}
        size={size}
        aria-haspopup="menu"
        aria-expanded={open}
        onClick={() => setOpen(true)}
      />
      {open && (
        <dialog
          ref={layer}
          class="floating menu raised"
          aria-label={label}
          onClose={close}
          onClick={(event) => event.target === event.currentTarget && close()}
          onKeyDown={(event) => (event.key === "Tab" ? close() : rove(event, entries(), "column"))}
        >
          <div role="menu" aria-label={label}>
            {(typeof items === "function" ? items() : items).map(
              (item) =>
                item && (
                  <button
                    key={item.label}
                    type="button"
                    role="menuitem"
                    class={item.danger ? "menu-item menu-danger" : "menu-item"}
                    disabled={item.disabled}
                    onClick={() => {
                      close();
                      item.run();
                    }}
                  >
                    {item.icon && <Icon name={item.icon} />}
                    {item.label}
                  </button>
                ),
            )}
          </div>
        </dialog>
      )}
    </>
  );
}
