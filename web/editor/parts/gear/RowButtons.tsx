import { IconButton } from "../../../ui/controls/IconButton";
import { keyOf, type Path } from "../../draft/data";
import { offerRemoval } from "../../draft/removal";
import { useDraft } from "../../draft/useDraft";

interface Props {
  path: Path;
  count: number;
  name: string;
  /** Told where the row has gone, or nothing if it is being removed. */
  onMoved?: (to: number | undefined) => void;
}

/** Move up, move down and remove, for the rows of a short list. */
export function RowButtons({ path, count, name, onMoved }: Props) {
  const draft = useDraft();
  const at = Number(path.at(-1));
  const mover = (way: "up" | "down", to: number) => (
    <IconButton
      size="small"
      icon={way}
      label={`Move ${name} ${way}`}
      disabled={to < 0 || to >= count}
      onClick={async () => {
        if (!(await draft.apply({ op: "move", path, to }))) return;
        onMoved?.(to);
        requestAnimationFrame(() => follow([...path.slice(0, -1), to], way));
      }}
    />
  );
  return (
    <span class="row-buttons row" data-row={keyOf(path)}>
      {count > 1 && mover("up", at - 1)}
      {count > 1 && mover("down", at + 1)}
      <IconButton
        size="small"
        icon="trash"
        label={`Remove ${name}`}
        onClick={() => {
          onMoved?.(undefined);
          void offerRemoval(draft, path);
        }}
      />
    </span>
  );
}

/** The focus goes with the row: to the same arrow or, at the end of the list, to the other. */
function follow(path: Path, way: "up" | "down") {
  const arrows = [...document.querySelectorAll<HTMLButtonElement>(`[data-row="${keyOf(path)}"] button`)];
  [arrows[way === "up" ? 0 : 1], ...arrows].find((arrow) => arrow && !arrow.disabled)?.focus();
}
