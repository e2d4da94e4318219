import { useState } from "preact/hooks";
import { journeyEntry } from "../../platform/storage/journeys";
import { slot } from "../../platform/storage/slots";
import type { Action } from "../../ui/controls/Actions";
import { Notice } from "../../ui/display/Notice";
import { usePlay } from "../play/usePlay";
import { changedWorld, hasLeft, offerMove } from "./editions";

/** For each journey, the revision that its player has chosen to do without. */
const declined = slot<Record<string, string>>("always", "declined-editions");

/** Tells a player, in the story, that their world has another edition. A playtest is not stored, and has none. */
export function EditionNotice() {
  const { card } = usePlay().screen;
  const [passedOver, setPassedOver] = useState(() => declined.read()?.[card.id]);
  const world = journeyEntry(card.id) && changedWorld(card);
  if (!world || world.revision === passedOver) return null;
  const decline = () => {
    declined.write({ ...declined.read(), [card.id]: world.revision });
    setPassedOver(world.revision);
  };
  const actions: Action[] = [
    { label: "See what changes", variant: "primary", run: () => offerMove(card, world) },
    { label: "Stay in this one", variant: "quiet", run: decline },
  ];
  const title = hasLeft(card, world)
    ? "The library has an edition of this world that you have played before"
    : "A newer edition of this world is waiting";
  return <Notice tone="accent" title={title} actions={actions} />;
}
