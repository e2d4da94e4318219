/** A `ref` for news that may appear below the edge of a dialog that scrolls. */
export function reveal(element: HTMLElement | null) {
  element?.scrollIntoView({ block: "nearest" });
}
