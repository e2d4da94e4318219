/** What browsers report for any key that an input method has taken. Safari sends it without `isComposing`. */
const TAKEN_KEY_CODE = 229;

/** No handler hears a key that belongs to an input method, such as the Enter that confirms a word. */
export function leaveKeysToInputMethods() {
  addEventListener(
    "keydown",
    (event) => (event.isComposing || event.keyCode === TAKEN_KEY_CODE) && event.stopImmediatePropagation(),
    { capture: true },
  );
}
