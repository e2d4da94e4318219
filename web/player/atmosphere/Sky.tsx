import { useEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../ui/theme/appearance";
import { tabVisible } from "./attention";
import { type Effect, paint } from "./particles";
import "./Sky.css";

/** Thirty frames a second are enough, with some slack for the display's own rhythm. */
const FRAME_MS = 30;

/** Rain, snow and the like over the backdrop. Under reduced motion it is a still picture of them. */
export function Sky({ effects }: { effects: Effect[] }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const seconds = useRef(0);
  const moving = tabVisible.value && !reducedMotion.value;

  useEffect(() => {
    const canvas = ref.current;
    const pen = canvas?.getContext("2d");
    if (!canvas || !pen) return;
    const draw = () => paint(pen, effects, seconds.current);
    // One pixel to each of CSS's: nothing here has an edge that more would sharpen.
    const observer = new ResizeObserver(() => {
      canvas.width = canvas.clientWidth;
      canvas.height = canvas.clientHeight;
      draw();
    });
    observer.observe(canvas);
    let last = performance.now();
    let frame = 0;
    const tick = (now: number) => {
      frame = requestAnimationFrame(tick);
      if (now - last < FRAME_MS) return;
      seconds.current += Math.min(now - last, 100) / 1000;
      last = now;
      draw();
    };
    if (moving) frame = requestAnimationFrame(tick);
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
    };
  }, [moving]);

  return (
    <div class="sky fill" data-effects={effects.join(" ")} aria-hidden="true">
      <canvas ref={ref} />
    </div>
  );
}
