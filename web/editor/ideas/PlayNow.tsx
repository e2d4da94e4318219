import { useEffect, useState } from "preact/hooks";
import { CallFailed, run } from "../../platform/engine/engine";
import { randomId } from "../../platform/random";
import { EngineProgress } from "../../player/EngineProgress";
import { beginShelved } from "../../player/library/opening";
import { shelf, shelved } from "../../player/library/shelf";
import { storytellerSettings } from "../../player/settings/NoModel";
import { type Action, Actions } from "../../ui/controls/Actions";
import { Notice } from "../../ui/display/Notice";
import { messageOf } from "../../ui/overlays/toast";
import type { Idea } from "./IdeaFields";

/** Has the model begin a world, and goes to its set-up. Leaving the screen stops it. */
export function PlayNow({ idea: { idea, genre, file }, ready }: { idea: Idea; ready: boolean }) {
  const [stopper, setStopper] = useState<AbortController>();
  const [pause, onPause] = useState("");
  const [failure, setFailure] = useState("");
  useEffect(() => () => stopper?.abort(), [stopper]);

  async function play() {
    const own = new AbortController();
    setStopper(own);
    setFailure("");
    try {
      const about = { idea, genre, source: file?.source ?? null };
      const call = {
        type: "improvise_world",
        ...about,
        id: randomId(),
        shelf: shelved(shelf.value),
      } as const;
      const { world } = await run(call, "world", { asksModel: true, stop: own.signal, onPause });
      await beginShelved(world);
    } catch (error) {
      if (!(error instanceof CallFailed && error.kind === "stopped")) setFailure(messageOf(error));
      setStopper(undefined);
    }
  }

  const action: Action = stopper
    ? { label: "Stop", icon: "stop", run: () => stopper.abort() }
    : { label: "Play now", variant: "primary", icon: "play", disabled: !ready, run: play };
  return (
    <>
      {failure && (
        <Notice tone="bad" actions={[storytellerSettings]}>
          {failure}
        </Notice>
      )}
      <Actions size="large" actions={[action]} />
      {stopper && <EngineProgress label={pause || "The model is setting the scene…"} />}
    </>
  );
}
