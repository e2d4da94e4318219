import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Props for a `<dialog>` that is modal while it is rendered, and asks to close on Escape or a click outside. */
export function useModal(onClose: () => void) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    const opener = document.activeElement;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return {
    ref,
    onCancel(event) {
      // A file picker inside the dialog sends `cancel` too.
      if (event.target !== event.currentTarget) return;
      event.preventDefault();
      onClose();
    },
    onMouseDown(event) {
      if (event.target === event.currentTarget) onClose();
    },
  } satisfies ComponentProps<"dialog">;
}
