/** What browsers report for any key that an input method has taken. Safari sends it without `isComposing`. */
const TAKEN_KEY_CODE = 229;

/** No handler hears a key that belongs to an input method, such as the Enter that confirms a word. */
export function leaveKeysToInputMethods() {
  addEventListener(
    "keydown",
    (event) => {
      if (!event.isComposing && event.keyCode !== TAKEN_KEY_CODE) return;
      event.stopImmediatePropagation();
      // Once the composition has ended, the browser itself would submit a form or close a dialog.
      if (!event.isComposing && ["Enter", "Escape"].includes(event.key)) event.preventDefault();
    },
    { capture: true },
  );
}
