/** Whether anybody is there to see and hear. */
import { signal } from "@preact/signals";

export const tabVisible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  tabVisible.value = !document.hidden;
});

/** Browsers let a page make sound only once it has been touched. Safari wants it started in the touch itself. */
export const touches = signal(navigator.userActivation?.hasBeenActive ? 1 : 0);
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, (event) => event.isTrusted && touches.value++, { capture: true, passive: true });
}
