import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../ui/theme/appearance";

/** Pixels from the end within which the reader counts as being there. */
const NEAR = 24;
/** Pixels above the latest turn beyond which the reader is offered a way back to it. */
const FAR = 300;

/**
 * Scrolls the story for the reader, and never against them. A new turn is brought into view from its
 * first line, so a long passage is not scrolled past. A reader who has gone to the very end is kept
 * there as text arrives, and one who has gone anywhere else is left alone.
 */
export function useReadingPosition(latestTurn: string) {
  const scroller = useRef<HTMLDivElement>(null);
  const state = useRef({ follow: "turn" as "turn" | "end" | "nothing", top: 0, size: "" }).current;
  const [distance, setDistance] = useState<"here" | "more" | "far">("here");

  function settle() {
    const element = scroller.current;
    if (!element) return;
    const end = element.scrollHeight - element.clientHeight;
    const turn = latestIn(element);
    if (turn && state.follow !== "nothing") {
      const start =
        element.scrollTop + turn.getBoundingClientRect().top - element.getBoundingClientRect().top;
      // The opening is read from the picture above it.
      const opening = turn.matches(".turn-opening") && element.clientHeight > 400;
      element.scrollTop = state.follow === "end" ? end : Math.min(end, opening ? 0 : start);
    }
    state.top = element.scrollTop;
    state.size = sizeOf(element);
    measure(end - element.scrollTop);
  }

  function measure(left: number) {
    const element = scroller.current;
    const turnTop = latestIn(element)?.getBoundingClientRect().top ?? 0;
    const farAbove = turnTop - (element?.getBoundingClientRect().bottom ?? 0) > FAR;
    setDistance(farAbove ? "far" : left > 2 * NEAR ? "more" : "here");
  }

  function pageDown() {
    const top = 0.8 * (scroller.current?.clientHeight ?? 0);
    scroller.current?.scrollBy({ top, behavior: reducedMotion.value ? "auto" : "smooth" });
  }

  function onScroll() {
    const element = scroller.current;
    // Our own scrolling, and the browser's after a change of size, are not the reader's wish.
    if (!element || Math.abs(element.scrollTop - state.top) < 1 || sizeOf(element) !== state.size) return;
    const left = element.scrollHeight - element.clientHeight - element.scrollTop;
    state.follow = left < NEAR && element.scrollTop > state.top ? "end" : "nothing";
    state.top = element.scrollTop;
    measure(left);
  }

  function toLatest() {
    state.follow = "turn";
    settle();
  }

  /** Keeps the first turn where it is on the screen while `change` adds earlier ones above it. */
  async function holding(change: () => Promise<void>) {
    state.follow = "nothing";
    const anchor = scroller.current?.querySelector(".turn");
    const before = anchor?.getBoundingClientRect().top ?? 0;
    await change();
    requestAnimationFrame(
      () => anchor?.isConnected && scroller.current?.scrollBy(0, anchor.getBoundingClientRect().top - before),
    );
  }

  useLayoutEffect(toLatest, [latestTurn]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(settle);
    if (scroller.current)
      for (const element of [scroller.current, ...scroller.current.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return { scroller, onScroll, distance, pageDown, toLatest, holding };
}

function latestIn(scroller: HTMLElement | null): Element | undefined {
  return [...(scroller?.querySelectorAll(".turn") ?? [])].at(-1);
}

function sizeOf(element: HTMLElement): string {
  return `${element.scrollHeight}/${element.clientHeight}`;
}
