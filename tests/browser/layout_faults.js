// Lists what is too wide, cut off, covered or out of reach on the page or, if one is open, in its topmost dialog.

// biome-ignore lint/correctness/noUnusedVariables: inspection.py calls it in the page
function layoutFaults() {
  /** Strips that are meant to scroll sideways, and boxes whose text does. */
  const SIDEWAYS = ".side-panel > .tabs, .editor-nav, .sheet-table, table, input, textarea, select";
  /** Maps are dragged, and bring a place into view when it gets the focus. */
  const PANNED = ".chart-frame";
  const UNSEEN = ".visually-hidden, [inert], option, textarea";
  const CONTROLS = "button, a[href], input, select, textarea, summary, [role=link]";
  /** These float over others for a while: until the story is scrolled to its end, or a choice is made. */
  const PASSING = ".story-more, [role=option]";
  const MAP_LABELS = ".place-name, .place-medallion, .road-sign, .terrain-region";
  const EDGES = [0, 0.5, 1];
  const LEAST_WINDOW = 96;
  const SLACK = 2;

  const top = document.elementFromPoint(1, 1)?.closest("dialog:modal");
  const scope = top ?? document.body;
  const faults = new Set();
  const style = (element) => getComputedStyle(element);
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(UNSEEN);
  const named = (element) => {
    const label = (element.ariaLabel ?? element.textContent).trim().slice(0, 24);
    return `<${element.localName}> in .${element.closest("[class]")?.classList[0]} “${label}”`;
  };

  /** The box that hides part of a rectangle for good. An ellipsis or a fade says that there is more, and so may. */
  function cutter(rectangle, from) {
    if (from.closest(PANNED)) return undefined;
    let [across, down] = [true, true];
    for (let box = from; box && box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp, position, clipPath, maskImage } =
        style(box);
      if (clipPath === "inset(50%)") return undefined;
      across &&= !scrolls(overflowX) && textOverflow !== "ellipsis" && maskImage === "none";
      down &&= !scrolls(overflowY) && webkitLineClamp === "none";
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const middle = (rectangle.top + rectangle.bottom) / 2;
      const wide = rectangle.left < left - SLACK || rectangle.right > right + SLACK;
      if (across && wide && (overflowX !== "visible" || box.matches("button, .chip"))) return box;
      if (down && overflowY !== "visible" && (middle < top || middle > bottom)) return box;
      if (position === "fixed") break;
    }
    const offScreen = rectangle.left < -SLACK || rectangle.right > innerWidth + SLACK;
    return across && offScreen ? document.body : undefined;
  }

  function overlap(...pair) {
    const [one, other] = pair.map((element) => element.getBoundingClientRect());
    const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
    return across > SLACK && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  }

  function showsAtAll(element) {
    const { x, width, top, bottom } = element.getClientRects()[0];
    for (let y = Math.max(top, 0) + SLACK; y < Math.min(bottom, innerHeight); y += 8)
      if (element.contains(document.elementFromPoint(x + width / 2, y))) return true;
    return false;
  }

  if (document.documentElement.scrollWidth > innerWidth) faults.add("The page scrolls sideways.");
  const elements = [scope, ...scope.querySelectorAll("*")].filter(shown);
  const scrollers = elements.filter((one) => style(one).overflowY !== "visible");
  for (const element of scrollers.filter((one) => !one.matches(SIDEWAYS))) {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
    if (scrolls(style(element).overflowX) && scrollWidth > clientWidth + SLACK)
      faults.add(`${named(element)} scrolls sideways.`);
    if (
      scrolls(style(element).overflowY) &&
      scrollHeight > clientHeight + SLACK &&
      clientHeight < LEAST_WINDOW
    )
      faults.add(`${named(element)} is left too little height to read in.`);
  }

  const focused = document.activeElement;
  const focusVisible = focused.matches(":focus-visible");
  if (focusVisible && !focused.closest(PANNED) && !showsAtAll(focused.closest("label") ?? focused))
    faults.add(`The focus is on ${named(focused)}, out of sight.`);

  const labels = elements.filter((one) => one.matches(MAP_LABELS));
  for (const [at, one] of labels.entries()) {
    for (const other of labels.slice(at + 1).filter((next) => overlap(one, next)))
      faults.add(`On the map, ${named(one)} and ${named(other)} overlap.`);
  }

  const range = new Range();
  for (const element of elements) {
    for (const text of element.childNodes) {
      if (!(text instanceof Text) || !text.data.trim()) continue;
      range.selectNode(text);
      const box = cutter(range.getBoundingClientRect(), element);
      if (box) faults.add(`The text of ${named(element)} runs out of .${box.classList[0] ?? box.localName}.`);
    }
  }

  const places = [document.documentElement, ...scrollers].map((one) => [one, one.scrollLeft, one.scrollTop]);
  const hitAt = (control, across, down) => {
    const [{ x, y, width, height }] = control.getClientRects();
    return document.elementFromPoint(
      x + SLACK + (width - 2 * SLACK) * across,
      y + SLACK + (height - 2 * SLACK) * down,
    );
  };
  // A toast passes, and a label stands for its control.
  const isOwn = (control, hit) =>
    control.contains(hit) || hit?.closest(".toast") || hit?.closest("label")?.control === control;
  const isHit = (control) => isOwn(control, hitAt(control, 0.5, 0.5));
  const controlOver = (control) =>
    EDGES.flatMap((across) => EDGES.map((down) => hitAt(control, across, down)?.closest(CONTROLS))).find(
      (other) =>
        other &&
        !isOwn(control, other) &&
        overlap(control, other) &&
        ![control, other].some((one) => one.matches(PASSING)),
    );
  const canBeScrolledUntil = (control, holds) =>
    ["center", "end", "start"].some((block) => {
      control.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
      return holds();
    });
  for (const control of scope.querySelectorAll(CONTROLS)) {
    // One that is transparent waits to be pointed at or focused.
    if (!control.checkVisibility({ opacityProperty: true }) || control.closest(`${PANNED}, [inert]`))
      continue;
    const box = cutter(control.getBoundingClientRect(), control.parentElement);
    if (box) faults.add(`${named(control)} is cut off by .${box.classList[0] ?? box.localName}.`);
    else if (style(control).pointerEvents !== "none" && !canBeScrolledUntil(control, () => isHit(control)))
      faults.add(`${named(control)} is covered, or cannot be scrolled to.`);
    else if (!canBeScrolledUntil(control, () => !controlOver(control)))
      faults.add(`${named(control)} is partly covered by ${named(controlOver(control))}.`);
  }

  // The focus goes through every control and back, as with Tab and Shift+Tab.
  const stops = [...scope.querySelectorAll(CONTROLS)].filter(
    (one) => one.tabIndex >= 0 && shown(one) && !one.closest(PANNED),
  );
  for (const control of [...stops, ...stops.toReversed()]) {
    control.focus({ focusVisible: true });
    if (document.activeElement === control && !isHit(control))
      faults.add(`${named(control)} is hidden while it has the focus.`);
  }
  document.activeElement.blur();
  focused.focus({ preventScroll: true, focusVisible });
  for (const [element, left, top] of places) element.scrollTo({ left, top, behavior: "instant" });
  return [...faults];
}
