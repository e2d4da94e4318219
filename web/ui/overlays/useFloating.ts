import { autoUpdate, computePosition, flip, offset, type Placement, shift } from "@floating-ui/dom";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./floating.css";

const padding = 8;

/** A ref for a `.floating` panel, which is shown beside its anchor for as long as it is rendered. */
export function useFloating<Panel extends HTMLElement>(
  anchor: RefObject<Element | null>,
  placement: Placement,
) {
  const ref = useRef<Panel>(null);
  useLayoutEffect(() => {
    const [beside, panel] = [anchor.current, ref.current];
    if (!beside || !panel) return;
    // A menu may cover its button to stay on the screen, but a list never covers the box that is typed in.
    const modal = panel instanceof HTMLDialogElement;
    const middleware = [offset(4), flip({ padding }), shift({ padding, crossAxis: modal })];
    const strategy = modal ? "fixed" : "absolute";
    return autoUpdate(beside, panel, async () => {
      const { x, y } = await computePosition(beside, panel, { placement, strategy, middleware });
      Object.assign(panel.style, { left: `${x}px`, top: `${y}px` });
    });
  });
  return ref;
}
