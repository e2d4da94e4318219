import type { FieldProblem } from "../../generated/protocol";
import { Notice } from "../../ui/display/Notice";
import { counted } from "./findings";
import { ProblemList } from "./ProblemList";

/** In place of a tool that needs a world that can be played. */
export function Blocked({ errors, onGo }: { errors: FieldProblem[]; onGo?: () => void }) {
  return (
    <>
      <Notice tone="bad" title={`Mend ${counted(errors.length, "error")} first`} />
      <ProblemList label="Errors" problems={errors} onGo={onGo} />
    </>
  );
}
