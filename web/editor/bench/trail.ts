import { type Data, type Path, partAt, titleOf } from "../draft/data";
import { fieldsOf } from "../forms/schema";
import { pageFor } from "../layout/sections";
import { labelOf } from "../layout/wording";

/** The way to a field in the words on the screen, such as Locations, Quay, Connections 2, Leads to. */
export function trail(world: Data, path: Path): string[] {
  const found = pageFor(path);
  const skipped = found?.page.list?.length ?? 0;
  const words = [skipped ? (found?.page.label ?? "") : (found?.section.label ?? "The world")];
  let model: string | undefined = "World";
  for (const [at, step] of path.entries()) {
    if (typeof step === "number") {
      const row = partAt(world, path.slice(0, at + 1));
      words.push(row.name || at === skipped ? titleOf(row) : `${words.pop()} ${step + 1}`);
      continue;
    }
    // Inside a condition or an effect, the row is as near as a name can get.
    const node: ReturnType<typeof fieldsOf>[string] | undefined = fieldsOf(model ?? "")[step];
    if (!model || !node) break;
    if (at >= skipped) words.push(labelOf(model, step));
    model = node.items?.model ?? node.model;
  }
  return words;
}
