import { navigate } from "../../platform/router";
import { Notice } from "../../ui/display/Notice";
import { usePlay } from "../play/usePlay";
import { movedJourney } from "./moved";

/** Without it, an author would search in vain for a key that they have just written in. */
export function MovedNotice() {
  const { card } = usePlay().screen;
  if (movedJourney.value !== card.id) return null;
  const dismiss = () => {
    movedJourney.value = undefined;
  };
  return (
    <Notice
      actions={[
        { label: "Begin again", run: () => navigate({ screen: "begin", argument: card.world_id }) },
        { label: "Dismiss", variant: "quiet", run: dismiss },
      ]}
    >
      What you have newly placed is not in this journey. To have it, begin again, or Undo and choose See what
      changes.
    </Notice>
  );
}
