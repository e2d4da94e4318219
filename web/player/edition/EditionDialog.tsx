import { useState } from "preact/hooks";
import { navigate } from "../../platform/router";
import { useQuery } from "../../ui/behaviour/useQuery";
import type { Action } from "../../ui/controls/Actions";
import { Checkbox } from "../../ui/controls/Checkbox";
import { Lines } from "../../ui/display/Lines";
import { Notice } from "../../ui/display/Notice";
import { Progress } from "../../ui/display/Progress";
import { Section } from "../../ui/display/Section";
import { Dialog } from "../../ui/overlays/Dialog";
import { reportingFailure } from "../../ui/overlays/toast";
import { type Move, makeMove, offeredMove, offerOf } from "./editions";
import "./EditionDialog.css";

/** Says what moving a journey to another edition would do, before any of it is done. */
export function EditionDialog({ move }: { move: Move }) {
  const { answer: offer, failure } = useQuery(() => offerOf(move), [move]);
  const [place, setPlace] = useState(true);

  const close = () => {
    offeredMove.value = undefined;
  };
  const accept = () => {
    close();
    return reportingFailure(async () => {
      await makeMove(move, place);
      navigate({ screen: "journey", argument: move.journey.id });
    });
  };
  const actions: Action[] = [
    { label: "Cancel", run: close },
    { label: "Move", variant: "primary", disabled: !offer, run: accept },
  ];
  const warning = place ? offer?.warning : offer?.warning_without_placings;
  return (
    <Dialog title="Move to the updated world?" onClose={close} actions={actions}>
      <div class="edition-offer">
        <p>
          The library has another edition of “{move.world.title}”. Your story comes with you, and Undo takes
          you back. You can also stay in the edition that you have.
        </p>
        {failure && <Notice tone="bad">{failure}</Notice>}
        {!offer && !failure && <Progress label="Comparing the editions…" />}
        {offer && (
          <Section title="If you move">
            {offer.changes.length > 0 ? (
              <Lines class="edition-lines" lines={offer.changes} />
            ) : (
              <p class="muted">Everything that you have comes with you as it is.</p>
            )}
          </Section>
        )}
        {offer && offer.placings.length > 0 && (
          <Section title="Newly placed">
            <Lines class="edition-lines" lines={offer.placings} />
            <Checkbox label="Place these in my journey" checked={place} onValue={setPlace} />
          </Section>
        )}
        {warning && (
          <Notice
            tone="warn"
            title={warning === offer?.warning ? "If you move now" : "If you move without them"}
          >
            {warning}
          </Notice>
        )}
      </div>
    </Dialog>
  );
}
