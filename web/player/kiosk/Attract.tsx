import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { WorldCard } from "../../generated/protocol";
import { engine, engineStatus } from "../../platform/engine/engine";
import { mayType } from "../../platform/kiosk";
import { navigate, openOverlay } from "../../platform/router";
import { site } from "../../platform/site";
import { prepareScreen } from "../../screens";
import { Button } from "../../ui/controls/Button";
import { IconButton } from "../../ui/controls/IconButton";
import { accentStyle } from "../../ui/theme/accent";
import { Blurb } from "../Blurb";
import { Cover } from "../Cover";
import { Lanterns } from "../library/Lanterns";
import { shelf } from "../library/shelf";
import { SiteNotices } from "../SiteNotices";
import { IdleWatch } from "./IdleWatch";
import { forgetVisit } from "./visit";
import { undoPinch } from "./zoom";
import "./Attract.css";

/** What a kiosk shows between visitors. Drawing it is what ends a visit, so no way back here can leave one. */
export function Attract({ idleSeconds }: { idleSeconds: number }) {
  const unattended = useMemo(() => new AbortController(), []);
  /** It is also for somebody who pinches or scrolls this screen, and walks on. */
  const tidy = () => {
    void forgetVisit();
    void undoPinch(unattended.signal);
    document.querySelector(".attract > main")?.scrollTo(0, 0);
    if (engineStatus.value.phase === "failed") engine().restart();
  };
  useLayoutEffect(() => {
    tidy();
    return () => unattended.abort();
  }, []);
  // A visit then needs no more scripts to begin, whatever becomes of the network.
  useEffect(() => void prepareScreen("begin").then(() => prepareScreen("journey")), []);
  const worlds = shelf.value;
  const lone = worlds.length === 1 ? worlds[0] : undefined;
  const { title, kiosk } = site();
  return (
    <div class="attract column" style={accentStyle(lone?.accent)}>
      {lone?.cover ? <Cover asset={lone.cover} class="attract-scene" /> : <Lanterns />}
      {lone ? (
        <main class="attract-lone">
          {title !== lone.title && <p class="eyebrow">{title}</p>}
          <Blurb world={lone} Heading="h1" class="attract-summary" />
          <PlayButton world={lone} />
          <SiteNotices />
        </main>
      ) : (
        <main class="attract-several">
          <h1 dir="auto">{title}</h1>
          <p class="attract-summary">Choose a story. What happens in it is up to you.</p>
          <SiteNotices />
          <ul class="bare-list">
            {worlds.map((world) => (
              <li key={world.id} style={accentStyle(world.accent)}>
                <Cover asset={world.cover} scenery={world.scenery} />
                <Blurb world={world} Heading="h2" />
                <PlayButton world={world} />
              </li>
            ))}
          </ul>
        </main>
      )}
      <footer class="attract-foot centred fine-print">
        <Button variant="quiet" size="small" onClick={() => openOverlay("credits")}>
          Credits
        </Button>
        <p>{mayType() ? "Tap or type to play." : "Just tap to play."} Your story is not saved.</p>
        {kiosk?.lock && <IconButton icon="lock" label="Operator" onClick={() => openOverlay("operator")} />}
      </footer>
      <IdleWatch seconds={idleSeconds} onIdle={tidy} />
    </div>
  );
}

function PlayButton({ world }: { world: WorldCard }) {
  return (
    <Button
      class="attract-play"
      variant="primary"
      icon="play"
      aria-label={`Play ${world.title}`}
      onClick={() => navigate({ screen: "begin", argument: world.id })}
    >
      Play
    </Button>
  );
}
