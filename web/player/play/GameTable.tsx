import { useState } from "preact/hooks";
import type { Screen } from "../../generated/protocol";
import { lazy } from "../../ui/behaviour/lazy";
import { PlayBar } from "./PlayBar";
import { PlayLayout } from "./PlayLayout";
import { PlayNotices } from "./PlayNotices";
import type { Playthrough } from "./playthrough";
import type { Playtest } from "./usePlay";

interface Props {
  playthrough: Playthrough;
  screen: Screen;
  playtest?: Playtest;
}

const Hosting = lazy(async () => (await import("../guests/hosting/Hosting")).JourneyHosting);
const HostNotices = lazy<object>(async () => (await import("../guests/hosting/Hosting")).HostNotices);

/** The play screen of whoever has the engine. */
export function GameTable({ playthrough, screen, playtest }: Props) {
  const [inviting, setInviting] = useState(false);
  const hosting = (inviting || screen.seating) && playthrough.writer.value === "this tab";
  return (
    <PlayLayout
      playthrough={playthrough}
      screen={screen}
      playtest={playtest}
      bar={(panel) => <PlayBar playthrough={playthrough} onInvite={() => setInviting(true)} {...panel} />}
      notices={
        <>
          <PlayNotices playthrough={playthrough} />
          {hosting && !inviting && <HostNotices />}
        </>
      }
    >
      {hosting && (
        <Hosting playthrough={playthrough} inviting={inviting} onClose={() => setInviting(false)} />
      )}
    </PlayLayout>
  );
}
