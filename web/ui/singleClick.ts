/** For a Cancel that takes the place of the button that began the work, so that a double click does not cancel it. */
export function singleClick(action: () => void) {
  return (event: MouseEvent) => {
    if (event.detail < 2) action();
  };
}
