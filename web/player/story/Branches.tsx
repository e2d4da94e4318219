import { useQuery } from "../../ui/behaviour/useQuery";
import { Chip } from "../../ui/display/Chip";
import { Notice } from "../../ui/display/Notice";
import { Dialog } from "../../ui/overlays/Dialog";
import { EngineProgress } from "../EngineProgress";
import { usePlay } from "../play/usePlay";
import "./Branches.css";

/** Every line of play in the journey, to go back to. */
export function Branches({ onClose }: { onClose: () => void }) {
  const { playthrough, order } = usePlay();
  const busy = playthrough.busy.value;
  const { answer, failure } = useQuery(() => playthrough.ask({ type: "branches" }, "branches"), []);
  const goTo = (turn: number) => {
    onClose();
    void order({ type: "switch", turn });
  };
  return (
    <Dialog title="Branches" onClose={onClose}>
      <div class="stack">
        <p class="muted">
          Go back and do something else, and the story forks. Every fork is kept, with all that you had in it.
        </p>
        {failure ? <Notice tone="bad">{failure}</Notice> : !answer && <EngineProgress label="Loading…" />}
        <ul class="bare-list branches">
          {answer?.branches.map((branch) => (
            <li key={branch.turn}>
              <button
                type="button"
                disabled={busy}
                aria-current={branch.current}
                onClick={() => goTo(branch.turn)}
              >
                <span class="cluster">
                  <span class="eyebrow">{branch.number ? `Turn ${branch.number}` : "Opening"}</span>
                  {branch.ending && <Chip tone="good">The end: {branch.ending}</Chip>}
                  {branch.current && <Chip tone="accent">You are here</Chip>}
                </span>
                <strong dir="auto">{branch.input}</strong>
                <span class="muted" dir="auto">
                  {branch.excerpt}
                </span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
