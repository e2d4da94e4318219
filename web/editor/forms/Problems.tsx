import type { Path } from "../draft/data";
import { useDraft } from "../draft/useDraft";

/** The problems of a row as a whole, and of fields in it that have no room for notes of their own. */
export function Problems({ paths }: { paths: Path[] }) {
  const draft = useDraft();
  return (
    <>
      {paths
        .flatMap((path) => draft.problemsAt(path))
        .map(({ cause, severity }) => (
          <p
            key={cause}
            class={`field-note row-problem ${severity === "error" ? "field-error" : "control-warning"}`}
          >
            {cause}
          </p>
        ))}
    </>
  );
}
