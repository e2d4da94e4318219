/**
 * Keeps a keyboard's place. When the focused control goes, as a button does with the turn that it played, the
 * browser drops the focus on the body, where nothing shows it and a screen reader says nothing. If no component
 * has placed it by the next frame, it goes to the part of the page that held the control.
 */

const PARTS = "[role=tabpanel], fieldset, section, dialog";
/** Marks where the focus belongs when nothing nearer is left, such as the story's text box. */
const RESTING_PLACE = "[data-resting-focus]:not(:disabled)";

export function keepFocus() {
  let byKeyboard = false;
  let ancestors: Element[] = [];
  /** A heading that has the focus only until the screen has somewhere better. */
  let waitingAt: Element | undefined;
  let due = false;

  const mend = () => {
    due = false;
    const active = document.activeElement;
    const lost = !active || active === document.body || active.matches(":disabled");
    if (!byKeyboard || !(lost || active === waitingAt)) return;
    const part = lost && ancestors.find((one) => one.isConnected && one.matches(PARTS) && isShown(one));
    const resting = document.querySelector(RESTING_PLACE);
    const heading = document.querySelector("h1");
    const taker = [part, resting, document.querySelector("dialog:modal"), heading].find(takesFocus);
    waitingAt = taker === heading ? (heading ?? undefined) : undefined;
  };
  const check = () => {
    if (!byKeyboard || due) return;
    due = true;
    requestAnimationFrame(() => setTimeout(mend));
  };

  addEventListener("keydown", () => (byKeyboard = true), true);
  addEventListener("pointerdown", () => (byKeyboard = false), true);
  addEventListener("focusin", (event) => {
    ancestors = event.composedPath().filter((one) => one instanceof Element);
  });
  new MutationObserver(check).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden", "inert"],
  });
}

function isShown(element: Element): boolean {
  return element.getClientRects().length > 0;
}

function takesFocus(element: Element | false | null | undefined): boolean {
  if (!(element instanceof HTMLElement)) return false;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}
