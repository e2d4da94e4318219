import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { engine } from "../../platform/engine/engine";
import { route } from "../../platform/router";
import { GameTable } from "../../player/play/GameTable";
import type { Playtest } from "../../player/play/usePlay";
import { Progress } from "../../ui/display/Progress";
import { toast } from "../../ui/overlays/toast";
import { useDraft } from "../draft/useDraft";
import { endPlaytest, playtest, startPlaytest } from "./playtests";
import { StateTab } from "./StateTab";

const STATE_TAB = { id: "state", label: "State", icon: "eye", Content: StateTab } as const;
const OUR_ENTRY = "playtest";

/** Shows the playtest, while there is one, in place of the editor. The draft stays open behind it. */
export function PlaytestSwitch({ children }: { children: ComponentChildren }) {
  const draft = useDraft();
  const current = playtest.value;
  const generation = engine().generation.value;
  useEffect(() => endPlaytest, []);
  useLayoutEffect(() => (current ? endOnBack() : undefined), [current !== undefined]);
  useEffect(() => {
    if (!playtest.value) return;
    // Only the worker that is gone had the playtest's world.
    endPlaytest();
    toast("The engine stopped, which ended the playtest. Your draft is as it was.", "warn");
  }, [generation]);

  if (!current) return <>{children}</>;
  const screen = current.playthrough.screen.value;
  if (!screen) {
    return (
      <main class="editor-wait">
        <Progress label="Starting the playtest…" />
      </main>
    );
  }
  const controls: Playtest = {
    tab: STATE_TAB,
    leave: endPlaytest,
    restart: () => startPlaytest(draft, current.start),
  };
  return (
    <GameTable
      key={current.playthrough.id}
      playthrough={current.playthrough}
      screen={screen}
      playtest={controls}
    />
  );
}

/** Gives the playtest an entry in the browser's history, so that Back returns to the editor. */
function endOnBack(): () => void {
  if (history.state !== OUR_ENTRY) history.pushState(OUR_ENTRY, "");
  const follow = () => history.state !== OUR_ENTRY && !route.value.overlay && endPlaytest();
  addEventListener("popstate", follow);
  return () => {
    removeEventListener("popstate", follow);
    if (history.state === OUR_ENTRY) history.back();
  };
}
