/**
 * Makes a double tap or a double click worth one press, everywhere. The first half may sell a row, play a turn or open
 * a dialog, and the second would land on whatever has come to be under the finger. Keys are never held back, nor is a
 * press anywhere else. A control that is meant to be pressed again and again says so with `data-repeats`.
 */

/** The usual longest gap within a double click. */
const GAP_MS = 500;
/** How far the second half may stray from the first, in pixels. */
const SLOP = { mouse: 8, finger: 32 };
const BUTTONS = "button, a[href], summary, [role=link], [role=option]";
const CONTROLS = `${BUTTONS}, input, select, textarea, label`;

export function mergeDoubleTaps() {
  /** The button that is being held down, and the press that was last let go. */
  let held: Element | null = null;
  let last: { button: Element; event: PointerEvent } | undefined;
  /** The press in hand is the second half of the last. */
  let soon = false;
  let byMouse = true;

  const onDown = (event: PointerEvent) => {
    const target = event.target as Element;
    const control = target.closest(CONTROLS);
    held = event.button === 0 && !control?.matches("[aria-disabled=true]") ? target.closest(BUTTONS) : null;
    const repeats = control?.matches("[data-repeats]") && last?.button.matches("[data-repeats]");
    // A press on a dialog itself is one on its backdrop, which closes it.
    const again = Boolean(
      last && isNear(last.event, event) && !repeats && (control ?? target.matches("dialog")),
    );
    byMouse = event.pointerType === "mouse";
    const left = last ? last.event.timeStamp + GAP_MS - event.timeStamp : 0;
    soon = again && left > 0;
    // The control is seen to be out of reach for that long, so a program that presses it waits and tries again.
    if (soon) control?.animate({ pointerEvents: ["none", "none"] }, left);
  };
  const onUp = (event: PointerEvent) => {
    if (!soon) last = held ? { button: held, event } : undefined;
  };
  const drop = (event: MouseEvent) => {
    // A key's click counts none. A mouse's counts two after a longer gap as well, if its owner has set one.
    const slowDouble =
      byMouse &&
      event.detail === 2 &&
      (event.target as Element).closest(BUTTONS)?.matches(":not([data-repeats])");
    if (event.detail === 0 || !(soon || slowDouble)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", onUp, true);
  addEventListener("mousedown", drop, true);
  addEventListener("click", drop, true);
  addEventListener("keydown", () => (last = undefined), true);
}

function isNear(one: PointerEvent, other: PointerEvent): boolean {
  const slop = other.pointerType === "mouse" ? SLOP.mouse : SLOP.finger;
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) <= slop;
}
