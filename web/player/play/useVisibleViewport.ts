import { useLayoutEffect, useRef } from "preact/hooks";

/** Fits an element to what the on-screen keyboard leaves visible. iOS covers the page instead of resizing it. */
export function useVisibleViewport() {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const fit = () => {
      // Pinching shrinks the viewport too, and must not reflow the page.
      const covered = viewport.scale < 1.01 && innerHeight - viewport.height > 1;
      element.current?.style.setProperty("--visible-height", covered ? `${viewport.height}px` : "");
      element.current?.style.setProperty("--visible-top", covered ? `${viewport.offsetTop}px` : "");
    };
    viewport.addEventListener("resize", fit);
    viewport.addEventListener("scroll", fit);
    return () => {
      viewport.removeEventListener("resize", fit);
      viewport.removeEventListener("scroll", fit);
    };
  }, []);
  return element;
}
