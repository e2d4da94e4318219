import { useComputed } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { navigate } from "../../platform/router";
import type { Action } from "../../ui/controls/Actions";
import { EmptyState } from "../../ui/display/EmptyState";
import { WorldLanguage } from "../../ui/writing/language";
import { GameTable } from "./GameTable";
import { holdJourney, journeyExists } from "./playthroughs";

/** The route `#/journey/<id>`. It draws the stored screen at once, without waiting for the engine. */
export function PlayScreen({ argument: id }: { argument: string }) {
  const [{ playthrough, release }] = useState(() => holdJourney(id));
  useLayoutEffect(() => {
    playthrough.resume();
    return release;
  }, []);

  // Computed, since every save changes the list of journeys, and the screen need not be drawn again for that.
  if (!useComputed(() => journeyExists(id)).value) {
    const back: Action = {
      label: "Go to the library",
      variant: "primary",
      run: () => navigate({ screen: "library" }, { replace: true }),
    };
    return (
      <main>
        <EmptyState wholePage icon="compass" title="That journey is not here" actions={[back]}>
          It was deleted, or it is kept in another browser. If you exported it, import the file in the
          library.
        </EmptyState>
      </main>
    );
  }
  const screen = playthrough.screen.value;
  if (!screen) return null;
  return (
    <WorldLanguage value={screen.view.language}>
      <GameTable playthrough={playthrough} screen={screen} />
    </WorldLanguage>
  );
}
