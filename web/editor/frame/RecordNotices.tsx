import { Notice } from "../../ui/display/Notice";
import { type Data, keyOf, type Path } from "../draft/data";
import { useDraft } from "../draft/useDraft";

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
            actions={[{ label: "Update them", run: () => draft.apply({ op: "retype", path, old }) }]}
          >
            “{old}” is still written in {new Intl.ListFormat("en-GB").format(places.slice(0, 5))}
            {places.length > 5 && `, and ${places.length - 5} more`}, and no longer means this.
          </Notice>
        ))}
      {obstacle !== undefined && (
        <Notice
          actions={[
            {
              label: "Make it an item",
              title: obstacle,
              "aria-disabled": Boolean(obstacle),
              run: () => draft.create({ op: "make_item", path }),
            },
          ]}
        >
          Items have their own section.{" "}
          {obstacle ? `This could not be moved there. ${obstacle}` : "This can move there."}
        </Notice>
      )}
    </div>
  );
}
