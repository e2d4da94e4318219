import { useState } from "preact/hooks";
import type { FieldProblem } from "../../generated/protocol";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/display/Icon";
import { useDraft } from "../draft/useDraft";
import { trail } from "./trail";
import "./ProblemList.css";

const PAGE = 50;

interface Props {
  label: string;
  problems: FieldProblem[];
  onGo?: () => void;
}

/** Problems, each a button that goes to its field. */
export function ProblemList({ label, problems, onGo }: Props) {
  const draft = useDraft();
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ul class="bare-list problem-list" aria-label={label}>
        {problems.slice(0, shown).map(({ path, cause, severity }, at) => (
          <li key={at}>
            <button
              type="button"
              data-tone={severity === "error" ? "bad" : "warn"}
              onClick={() => {
                onGo?.();
                draft.goTo(path);
              }}
            >
              <Icon name="alert" />
              <span>
                <span dir="auto">{cause}</span>{" "}
                <small class="fine-print">{trail(draft.world.value, path).join(" › ")}</small>
              </span>
              <Icon name="right" />
            </button>
          </li>
        ))}
      </ul>
      {problems.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown + PAGE)}>
          Show more
        </Button>
      )}
    </>
  );
}
