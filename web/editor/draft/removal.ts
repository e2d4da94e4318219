/** Deletes a row, asking first only if something else would change. RemovalDialog draws the question. */
import { signal } from "@preact/signals";
import type { RemovalResult } from "../../generated/protocol";
import { reportingFailure } from "../../ui/overlays/toast";
import { type Path, partAt, titleOf } from "./data";
import type { DraftSession } from "./session";

export const openRemoval = signal<{ path: Path; name: string; removal: RemovalResult } | undefined>(
  undefined,
);

export function offerRemoval(draft: DraftSession, path: Path): Promise<void> {
  return reportingFailure(async () => {
    const removal = await draft.weighRemoval(path);
    if (removal.changes.length === 0 || draft.readOnly.value) await draft.apply({ op: "remove", path });
    else openRemoval.value = { path, name: titleOf(partAt(draft.world.value, path)), removal };
  });
}
