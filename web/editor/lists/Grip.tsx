import { Icon } from "../../ui/display/Icon";
import { keyOf, type Path } from "../draft/data";
import { useDraft } from "../draft/useDraft";
import "./Grip.css";

interface Props {
  /** The row's place, and how many rows its list has. */
  path: Path;
  count: number;
  name: string;
  disabled?: boolean;
  onMoved?: (from: number, to: number) => void;
}

const EDGE = 48;

/** Reorders a row: by dragging with a mouse or a finger, or with the arrow keys, Home and End. */
export function Grip({ path, count, name, disabled = false, onMoved }: Props) {
  const draft = useDraft();
  const list = keyOf(path.slice(0, -1));
  const from = Number(path.at(-1));
  const move = async (to: number) => {
    if (to === from || to < 0 || to >= count || !(await draft.apply({ op: "move", path, to }))) return;
    onMoved?.(from, to);
    requestAnimationFrame(() => document.querySelector<HTMLElement>(`[data-grip="${list}/${to}"]`)?.focus());
  };
  return (
    <button
      type="button"
      class="grip centred"
      data-grip={keyOf(path)}
      data-list={list}
      aria-label={`Reorder ${name}, ${from + 1} of ${count}`}
      title="Drag, or use the arrow keys"
      disabled={disabled || count < 2 || draft.readOnly.value}
      onKeyDown={(event) => {
        const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: count - 1 }[event.key];
        if (to === undefined) return;
        event.preventDefault();
        event.stopPropagation();
        void move(to);
      }}
      onPointerDown={(event) => event.button === 0 && drag(event, list, from, move)}
    >
      <Icon name="grip" />
    </button>
  );
}

/** Follows the pointer by the rows that are drawn, so it works in a list that draws only some of them. */
function drag(start: PointerEvent, list: string, from: number, drop: (to: number) => unknown) {
  const row = (start.currentTarget as HTMLElement).closest("li");
  const scroller = row?.closest("[data-scrolls]");
  const ending = new AbortController();
  let y = start.clientY;
  let to = from;
  let marked: HTMLElement | null | undefined;
  const follow = () => {
    if (ending.signal.aborted) return;
    const bounds = scroller?.getBoundingClientRect();
    if (bounds && y !== start.clientY) {
      scroller?.scrollBy(0, (Math.min(0, y - bounds.top - EDGE) + Math.max(0, y - bounds.bottom + EDGE)) / 3);
    }
    const grips = [...document.querySelectorAll<HTMLElement>(`[data-list="${list}"]`)];
    const over =
      grips.find((grip) => (grip.closest("li")?.getBoundingClientRect().bottom ?? 0) > y) ?? grips.at(-1);
    to = Number(over?.dataset.grip?.split("/").at(-1) ?? from);
    marked?.removeAttribute("data-drop");
    marked = over?.closest("li");
    if (to !== from) marked?.setAttribute("data-drop", to < from ? "before" : "after");
  };
  const timer = setInterval(follow, 20);
  const end = (dropped: boolean) => {
    follow();
    ending.abort();
    clearInterval(timer);
    marked?.removeAttribute("data-drop");
    row?.removeAttribute("data-dragged");
    if (dropped) drop(to);
  };
  const { signal } = ending;
  row?.setAttribute("data-dragged", "");
  const track = (event: PointerEvent) => {
    y = event.clientY;
  };
  addEventListener("pointermove", track, { signal });
  addEventListener("pointerup", () => end(true), { signal });
  addEventListener("pointercancel", () => end(false), { signal });
  addEventListener("keydown", (event) => event.key === "Escape" && end(false), { signal });
}
