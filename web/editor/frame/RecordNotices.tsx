import { Button } from "../../ui/controls/Button";
import { Notice } from "../../ui/display/Notice";
import { type Data, keyOf, type Path } from "../draft/data";
import type { DraftSession } from "../draft/session";
import { useDraft } from "../draft/useDraft";

export async function makeItem(draft: DraftSession, path: Path): Promise<void> {
  const made = await draft.apply({ op: "make_item", path });
  if (made) draft.goTo([...made.path, "name"]);
}

/** What concerns a record as a whole: its problems, names that a rename left behind, a move still to make. */
export function RecordNotices({ path, record }: { path: Path; record: Data }) {
  const draft = useDraft();
  const { stale_names, item_entries } = draft.checked.value;
  const obstacle =
    path[0] === "codex" ? new Map(Object.entries(item_entries)).get(String(record.id)) : undefined;
  return (
    <div class="record-notices">
      {draft.problemsAt(path).map(({ cause, severity }) => (
        <Notice key={cause} tone={severity === "error" ? "bad" : "warn"}>
          {cause}
        </Notice>
      ))}
      {stale_names
        .filter((stale) => keyOf(stale.path) === keyOf(path))
        .map(({ old, places }) => (
          <Notice
            key={old}
            tone="warn"
            actions={
              <Button size="small" onClick={() => draft.apply({ op: "retype", path, old })}>
                Update them
              </Button>
            }
          >
            “{old}” is still written in {new Intl.ListFormat("en-GB").format(places.slice(0, 5))}
            {places.length > 5 && `, and ${places.length - 5} more`}, and no longer means this.
          </Notice>
        ))}
      {obstacle !== undefined && (
        <Notice
          actions={
            <Button
              size="small"
              title={obstacle}
              aria-disabled={Boolean(obstacle)}
              onClick={() => makeItem(draft, path)}
            >
              Make it an item
            </Button>
          }
        >
          Items have their own section.{" "}
          {obstacle ? `This could not be moved there. ${obstacle}` : "This can move there."}
        </Notice>
      )}
    </div>
  );
}
