import { Button } from "../../ui/controls/Button";
import { type Data, keyOf, type Path, recordsOf, rowsAt, titleOf } from "../draft/data";
import { useDraft } from "../draft/useDraft";
import type { FieldProps } from "./field";

type Link = { record: Data; path: Path };

/** What belongs with a list, but is written on other records. */
const ELSEWHERE: Record<string, [string, (owner: Data, world: Data) => Link[]]> = {
  "Location.exits": [
    "Also connected from",
    (place, world) =>
      recordsOf(world, "location").flatMap((record, at) => {
        const way = rowsAt(record, ["exits"]).findIndex(({ to }) => to === place.id);
        const listed = rowsAt(place, ["exits"]).some(({ to }) => to === record.id);
        return way < 0 || listed ? [] : [{ record, path: ["locations", at, "exits", way] }];
      }),
  ],
  "Location.creatures": [
    "Also at home here",
    (place, world) =>
      recordsOf(world, "entity").flatMap((record, at) =>
        record.home === place.id ? [{ record, path: ["entities", at, "home"] }] : [],
      ),
  ],
};

/** Links to those records, so that the list does not look emptier than the world is. */
export function Backlinks({ model, name, owner }: FieldProps) {
  const draft = useDraft();
  const [words, find] = ELSEWHERE[`${model}.${name}`] ?? [];
  const links = find?.(owner, draft.world.value) ?? [];
  if (links.length === 0) return null;
  return (
    <div class="cluster">
      <span class="field-note">{words}</span>
      {links.map(({ record, path }) => (
        <Button
          key={keyOf(path)}
          variant="quiet"
          size="small"
          icon="forward"
          onClick={() => draft.goTo(path)}
        >
          {titleOf(record)}
        </Button>
      ))}
    </div>
  );
}
