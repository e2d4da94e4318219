import { useEffect, useState } from "preact/hooks";
import { route } from "../../platform/router";
import { site } from "../../platform/site";
import { journeyEntry } from "../../platform/storage/journeys";
import { slot } from "../../platform/storage/slots";
import { Lines } from "../../ui/display/Lines";
import { Dialog } from "../../ui/overlays/Dialog";
import { reportingFailure } from "../../ui/overlays/toast";
import { awaitChangedWorld, makeMove, offerMove, offerOf } from "../edition/editions";
import { movedJourney } from "./moved";
import "./Watch.css";

/** `watch.json`, as lanternfall/host/watch.py serves it. */
interface Status {
  version: string;
  errors: string[];
}

const POLL_MILLISECONDS = 600;

const rebuilt = slot<true>("tab", "rebuilt");

/** Under `serve --watch`: reloads when the site is rebuilt, and shows why if it cannot be. */
export function Watch() {
  const [errors, setErrors] = useState("");
  const [dismissed, setDismissed] = useState("");
  useEffect(() => {
    if (rebuilt.read()) void bringJourneyAlong();
    rebuilt.write(undefined);
    const poll = async () => {
      // The server may have been stopped, and may be started again.
      const status: Status | undefined = await fetch("watch.json")
        .then((reply) => reply.json())
        .catch(() => undefined);
      if (status && status.version !== site().version) {
        rebuilt.write(true);
        return location.reload();
      }
      if (status) setErrors(status.errors.join("\n"));
      if (status?.errors.length === 0) setDismissed("");
      setTimeout(poll, POLL_MILLISECONDS);
    };
    void poll();
  }, []);

  if (!errors || errors === dismissed) return null;
  return (
    <Dialog title="The world has errors" wide onClose={() => setDismissed(errors)}>
      <Lines class="bare-list watch-errors" lines={errors.split("\n")} />
      <p class="muted">
        Mend the file and save it, and this page will follow.
        {site().worlds.length > 0 && " Until then you can play the last version that worked."}
      </p>
    </Dialog>
  );
}

/** A journey keeps its own revision, but an author who is in one wants to see the change, unless it costs something. */
async function bringJourneyAlong() {
  const entry = route.value.screen === "journey" ? journeyEntry(route.value.argument ?? "") : undefined;
  const world = entry && (await awaitChangedWorld(entry.card));
  if (!entry || !world) return;
  const move = { journey: entry.card, world };
  await reportingFailure(async () => {
    const offer = await offerOf(move);
    if (offer.changes.length > 0 || offer.warning_without_placings) return offerMove(entry.card, world);
    await makeMove(move, false);
    if (offer.placings.length > 0) movedJourney.value = entry.card.id;
  });
}
