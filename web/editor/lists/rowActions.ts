import type { MenuItem } from "../../ui/overlays/Menu";
import type { Path } from "../draft/data";
import { offerRemoval } from "../draft/removal";
import type { DraftSession } from "../draft/session";

/** What can be done to any row of a list. `before` is called first, since each changes rows' positions. */
export function rowActions(draft: DraftSession, path: Path, count: number, before?: () => void): MenuItem[] {
  const at = Number(path.at(-1));
  const move = (to: number) => () => draft.apply({ op: "move", path, to });
  const items: MenuItem[] = [
    { label: "Duplicate", icon: "copy", run: () => draft.apply({ op: "duplicate", path }) },
    { label: "Move up", icon: "up", disabled: at === 0, run: move(at - 1) },
    { label: "Move down", icon: "down", disabled: at === count - 1, run: move(at + 1) },
    { label: "Remove", icon: "trash", danger: true, run: () => offerRemoval(draft, path) },
  ];
  return items.map((item) => ({
    ...item,
    run() {
      before?.();
      item.run();
    },
  }));
}
