/** Panning and zooming a sheet in a frame, by mouse, touch and keyboard. */
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom as zoomBehaviour, zoomIdentity } from "d3-zoom";
import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ARROWS, type Box, type Point } from "./geometry";

/** The point of the sheet that is in the middle of the frame, and how large it is drawn. */
type Camera = Point & { zoom: number };

const CLOSEST = 2.2;
/** Names can be read down to this. A sheet that would need less opens at the party instead of whole. */
const LEGIBLE = 0.72;
const KEY_STEP = 80;
const ZOOM_STEP = 1.35;
/** A mouse that moves less than this is clicking. */
const CLICK_SLOP = 6;
/** What the frame's border covers. */
const BORDER = 14;

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

/** A press on something that is itself dragged leaves the sheet still. */
const movesTheSheet = (event: MouseEvent) =>
  event.type === "wheel" || !(event.button || (event.target as Element).closest("[data-draggable]"));

/** Until the player moves it, the camera shows what it can of `sheet`, and always `subject`. */
export function useCamera(sheet: Box, subject: Point) {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [chosen, choose] = useState<Camera & { glide: boolean }>();
  const [gestures] = useState(() =>
    zoomBehaviour<HTMLDivElement, unknown>().clickDistance(CLICK_SLOP).filter(movesTheSheet),
  );

  useLayoutEffect(() => {
    const frame = ref.current;
    if (!frame) return;
    select(frame).call(gestures).on("dblclick.zoom", null);
    const observer = new ResizeObserver(() =>
      setSize({ width: frame.clientWidth, height: frame.clientHeight }),
    );
    observer.observe(frame);
    return () => observer.disconnect();
  }, []);

  const room = { x: Math.max(1, size.width - 2 * BORDER), y: Math.max(1, size.height - 2 * BORDER) };
  const fit = Math.min(room.x / (sheet.right - sheet.left), room.y / (sheet.bottom - sheet.top), 1.25);
  const whole = { x: (sheet.left + sheet.right) / 2, y: (sheet.top + sheet.bottom) / 2, zoom: fit };

  /** As near to a point as can be without showing blank paper on one side and cutting the other. */
  function framing(point: Point, zoom: number): Camera {
    const axis = (wanted: number, low: number, high: number, half: number) =>
      high - low < 2 * half ? (low + high) / 2 : clamp(wanted, low + half, high - half);
    return {
      x: axis(point.x, sheet.left, sheet.right, room.x / 2 / zoom),
      y: axis(point.y + 12, sheet.top, sheet.bottom, room.y / 2 / zoom),
      zoom,
    };
  }

  const camera = chosen ?? framing(subject, fit < LEGIBLE ? 0.85 : fit);
  const farthest = Math.min(fit, 0.5);

  function move({ x, y, zoom }: Camera, glide = true) {
    const within = { x: clamp(x, sheet.left, sheet.right), y: clamp(y, sheet.top, sheet.bottom) };
    choose({ ...within, zoom: clamp(zoom, farthest, CLOSEST), glide });
  }

  // A gesture starts from whatever is drawn, however the camera came there.
  useLayoutEffect(() => {
    if (!ref.current) return;
    const middle: [number, number] = [size.width / 2, size.height / 2];
    const drawn = zoomIdentity
      .translate(...middle)
      .scale(camera.zoom)
      .translate(-camera.x, -camera.y);
    gestures.on("zoom", null).scaleExtent([farthest, CLOSEST]).transform(select(ref.current), drawn);
    gestures.on("zoom", ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => {
      const [x, y] = transform.invert(middle);
      move({ x, y, zoom: transform.k }, false);
    });
  });

  const zoomIn = () => move({ ...camera, zoom: camera.zoom * ZOOM_STEP });
  const zoomOut = () => move({ ...camera, zoom: camera.zoom / ZOOM_STEP });
  const showWhole = () => move(whole);

  function shows({ x, y }: Point, margin: number) {
    const within = (offset: number, span: number) => (Math.abs(offset) - margin) * camera.zoom < span / 2;
    return within(x - camera.x, room.x) && within(y - camera.y, room.y);
  }

  /** Brings a point into the frame, unless it is well inside. */
  function reveal(point: Point) {
    if (!shows(point, -56)) move(framing(point, camera.zoom));
  }

  useLayoutEffect(() => {
    if (chosen) reveal(subject);
  }, [subject.x, subject.y, size.height]);

  const frame = {
    ref,
    // At the end of its range, the wheel must not go on to scroll the page.
    onWheel: (event) => event.preventDefault(),
    onKeyDown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const arrow = ARROWS[event.key];
      const step = KEY_STEP / camera.zoom;
      if (arrow) move({ ...camera, x: camera.x + arrow.x * step, y: camera.y + arrow.y * step });
      else if (event.key === "+" || event.key === "=") zoomIn();
      else if (event.key === "-") zoomOut();
      else if (event.key === "0") showWhole();
      else if (event.key === "Home") choose(undefined);
      else return;
      event.preventDefault();
    },
  } satisfies ComponentProps<"div">;

  return {
    frame,
    measured: size.width > 0,
    zoom: camera.zoom,
    glide: chosen?.glide ?? true,
    transform: `scale(${camera.zoom}) translate(${-camera.x}px, ${-camera.y}px)`,
    shows,
    reveal,
    zoomIn,
    zoomOut,
    showWhole,
    recentre: () => move(framing(subject, Math.max(camera.zoom, 1))),
  };
}
