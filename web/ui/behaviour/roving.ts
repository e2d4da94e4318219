/** Arrow keys, Home and End for a row or column of controls that is one stop for Tab. */

/** Focuses the control that the key asks for, and returns it. */
export function rove(
  event: KeyboardEvent,
  controls: HTMLElement[],
  axis: "row" | "column",
): HTMLElement | undefined {
  const [previous, next] = axis === "row" ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
  const here = controls.indexOf(document.activeElement as HTMLElement);
  const moves: Record<string, number> = { [previous]: here - 1, [next]: here + 1, Home: 0, End: -1 };
  const index = moves[event.key];
  if (index === undefined) return undefined;
  event.preventDefault();
  const control = controls.at(index % controls.length);
  control?.focus();
  return control;
}
