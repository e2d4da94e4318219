import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { type Action, Actions } from "../controls/Actions";
import { IconButton } from "../controls/IconButton";
import { useModal } from "./useModal";
import "./Dialog.css";

interface Props {
  title: string;
  onClose: () => void;
  /** Buttons for the foot of the dialog. */
  actions?: Action[];
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. On a phone it rises from the bottom edge. */
export function Dialog({ title, onClose, actions = [], wide = false, children }: Props) {
  const id = useId();
  const modal = useModal(onClose);
  return (
    <dialog {...modal} class={wide ? "dialog dialog-wide" : "dialog"} aria-labelledby={id}>
      <div class="dialog-head row">
        <h2 id={id} dir="auto">
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
      <Actions actions={actions} class="dialog-actions" />
    </dialog>
  );
}
