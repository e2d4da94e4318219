/**
 * Keeps the focus ring where it can be seen. A browser counts a control as in view when it is under a bar that sticks
 * to an edge, and does not look for it again after a zoom.
 */

export function keepFocusInView() {
  /** What is being pressed, which must not move from under the pointer. */
  let pressed: EventTarget | null = null;
  let width = innerWidth;
  const show = () => {
    const focused = document.activeElement;
    if (!focused?.matches(":focus-visible")) return;
    // A radio button or a tick box is drawn by its label.
    const box = focused.closest("label") ?? focused;
    if (!(pressed instanceof Node && box.contains(pressed))) uncover(box);
  };
  /** Whatever came with the focus has taken its room by then. */
  const showOnceDrawn = () => requestAnimationFrame(() => setTimeout(show));

  addEventListener("pointerdown", ({ target }) => (pressed = target), true);
  for (const type of ["click", "keydown"]) addEventListener(type, () => (pressed = null), true);
  addEventListener("focusin", () => {
    show();
    showOnceDrawn();
  });
  addEventListener("resize", () => {
    // The height alone changes as a phone's own bars come and go, while the reader scrolls.
    if (innerWidth !== width) showOnceDrawn();
    width = innerWidth;
  });
}

/** Scrolls no further than it must. */
function uncover(box: Element) {
  for (const block of ["nearest", "center", "end", "start"] as const) {
    if (isSeen(box)) return;
    box.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
  }
}

/** A control must show from top to bottom. Of something large, such as a card or a panel, a part will do. */
function isSeen(box: Element): boolean {
  const { left, width, top, bottom, height } = box.getClientRects()[0] ?? new DOMRect();
  const shows = (y: number) => box.contains(document.elementFromPoint(left + width / 2, y));
  if (height < innerHeight / 4) return shows(top + 2) && shows(bottom - 2);
  return [top + 2, innerHeight / 2, bottom - 2].some(shows);
}
