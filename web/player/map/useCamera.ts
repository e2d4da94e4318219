/** Panning and zooming a sheet in a frame, by mouse, touch and keyboard. */
import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Box, Point } from "./geometry";

/** The point of the sheet that is in the middle of the frame, and how large it is drawn. */
type Camera = Point & { zoom: number };

const CLOSEST = 2.2;
/** Names can be read down to this. A sheet that would need less opens at the party instead of whole. */
const LEGIBLE = 0.72;
const KEY_STEP = 80;
const ZOOM_STEP = 1.35;
/** A finger that moves less than this is tapping. */
const TAP_SLOP = 6;
/** What the frame's border covers. */
const BORDER = 14;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

/** Until the player moves it, the camera shows what it can of `sheet`, and always `subject`. */
export function useCamera(sheet: Box, subject: Point) {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [chosen, choose] = useState<Camera & { glide: boolean }>();
  const gesture = useRef({ pointers: new Map<number, Point>(), travelled: 0 }).current;

  useLayoutEffect(() => {
    const frame = ref.current;
    if (!frame) return;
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
  // Events can come faster than the chart is drawn, and each builds on the last.
  const latest = useRef(camera);
  latest.current = camera;

  function move({ x, y, zoom }: Camera, glide = true) {
    latest.current = { x: clamp(x, sheet.left, sheet.right), y: clamp(y, sheet.top, sheet.bottom), zoom };
    choose({ ...latest.current, glide });
  }

  /** Zooms about a point of the frame, measured from its middle, and slides by `shift`. */
  function adjust(factor: number, about: Point, shift: Point, glide: boolean) {
    const { x, y, zoom } = latest.current;
    const next = clamp(zoom * factor, Math.min(fit, 0.5), CLOSEST);
    const axis = (at: number, from: number, by: number) => at + from / zoom - (from + by) / next;
    move({ x: axis(x, about.x, shift.x), y: axis(y, about.y, shift.y), zoom: next }, glide);
  }

  const still = { x: 0, y: 0 };
  const zoomIn = () => adjust(ZOOM_STEP, still, still, true);
  const zoomOut = () => adjust(1 / ZOOM_STEP, still, still, true);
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

  function fromMiddle(event: MouseEvent): Point {
    const { left = 0, top = 0 } = ref.current?.getBoundingClientRect() ?? {};
    return { x: event.clientX - left - size.width / 2, y: event.clientY - top - size.height / 2 };
  }

  const release = (event: PointerEvent) => void gesture.pointers.delete(event.pointerId);
  const frame = {
    ref,
    onPointerDown(event) {
      if (event.button !== 0) return;
      if (event.isPrimary) {
        gesture.pointers.clear();
        gesture.travelled = 0;
      }
      gesture.pointers.set(event.pointerId, fromMiddle(event));
    },
    onPointerMove(event) {
      const before = gesture.pointers.get(event.pointerId);
      if (!before || !event.buttons) return;
      const now = fromMiddle(event);
      const other = [...gesture.pointers].find(([id]) => id !== event.pointerId)?.[1];
      const shift = { x: now.x - before.x, y: now.y - before.y };
      if (gesture.travelled + Math.hypot(shift.x, shift.y) < TAP_SLOP) return;
      gesture.travelled = TAP_SLOP;
      gesture.pointers.set(event.pointerId, now);
      // Once captured, the pointer's release is no longer a click on the place under it.
      event.currentTarget.setPointerCapture(event.pointerId);
      if (!other) return adjust(1, still, shift, false);
      const span = ({ x, y }: Point) => Math.hypot(x - other.x, y - other.y) || 1;
      const middle = { x: (before.x + other.x) / 2, y: (before.y + other.y) / 2 };
      adjust(span(now) / span(before), middle, { x: shift.x / 2, y: shift.y / 2 }, false);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onWheel(event) {
      event.preventDefault();
      // A pinch on a trackpad arrives as small steps with Ctrl held.
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
      adjust(Math.exp(-clamp(pixels, -150, 150) / 500), fromMiddle(event), still, false);
    },
    onKeyDown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const arrow = ARROWS[event.key];
      if (arrow) adjust(1, still, { x: -arrow.x * KEY_STEP, y: -arrow.y * KEY_STEP }, true);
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
