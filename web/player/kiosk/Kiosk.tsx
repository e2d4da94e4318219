import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { KioskConfig } from "../../generated/protocol";
import { operating } from "../../platform/kiosk";
import { applyUpdate, updateReady } from "../../platform/offline/offline";
import { navigate, route } from "../../platform/router";
import { passingJourneyIds } from "../../platform/storage/journeys";
import { OVERLAYS, screenNamed } from "../../screens";
import { Button } from "../../ui/controls/Button";
import { Attract } from "./Attract";
import { IdleWatch } from "./IdleWatch";
import { PinDialog } from "./PinDialog";
import { watchForStalls } from "./patience";
import { startOver } from "./visit";
import { zoomTextInstead } from "./zoom";
import "./Kiosk.css";

const LEAST_SECONDS = { operator: 600, dialog: 30 };
const LEAVING = { text: "This story is about to end, to make room for the next.", action: "Start over" };
const LOCKING = { text: "The kiosk is about to lock itself.", action: "Lock now" };

/** Stands before the ordinary site, which is `children` and only the operator's. */
export function Kiosk({ config, children }: { config: KioskConfig; children: ComponentChildren }) {
  // Back and Forward can bring a whole page out of the browser's memory, with its story or unlocked.
  useEffect(() => {
    const onShow = (event: PageTransitionEvent) => event.persisted && lock();
    addEventListener("pageshow", onShow);
    return () => removeEventListener("pageshow", onShow);
  }, []);
  if (!operating.value) return <Visit config={config} />;
  return (
    <>
      <aside class="operator-bar row" aria-label="Kiosk">
        <p>This kiosk is unlocked.</p>
        <Button variant="primary" size="small" icon="lock" onClick={lock}>
          Lock the kiosk
        </Button>
      </aside>
      {children}
      <IdleWatch
        seconds={Math.max(config.idle_seconds, LEAST_SECONDS.operator)}
        warning={LOCKING}
        onIdle={lock}
      />
    </>
  );
}

/** Only the screens named here can be drawn, so a route that is added later is the operator's. */
function Visit({ config }: { config: KioskConfig }) {
  const { screen, argument = "", overlay = "" } = route.value;
  const asksPin = Boolean(overlay ? overlay !== "credits" : screen === "edit");
  const playing =
    !overlay && (screen === "begin" || (screen === "journey" && passingJourneyIds().includes(argument)));
  const Screen = screenNamed(screen);
  const Credits = overlay === "credits" && OVERLAYS.get(overlay);

  useLayoutEffect(confine, []);
  useEffect(watchForStalls, []);
  useLayoutEffect(() => {
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  }, [route.value]);
  const unattended = !playing && !(asksPin && config.lock);
  useEffect(() => {
    if (unattended && updateReady.value) applyUpdate();
  }, [unattended, updateReady.value]);

  if (playing) {
    return (
      <>
        <Screen key={`${screen}/${argument}`} argument={argument} />
        <IdleWatch key="visit" seconds={config.idle_seconds} warning={LEAVING} onIdle={startOver} />
      </>
    );
  }
  const pinLock = asksPin && config.lock;
  return (
    <>
      <Attract idleSeconds={config.idle_seconds} />
      {Credits && <Credits />}
      {pinLock && <PinDialog lock={pinLock} onOpen={unlock} onClose={startOver} />}
      {(Credits || pinLock) && (
        <IdleWatch seconds={Math.max(config.idle_seconds, LEAST_SECONDS.dialog)} onIdle={startOver} />
      )}
    </>
  );
}

function unlock() {
  const { overlay, ...screen } = route.value;
  // The keypad may have been closed while the PIN was being checked, and a visitor be playing by now.
  if (!overlay && screen.screen !== "edit") return;
  operating.value = true;
  navigate(overlay === "operator" ? screen : route.value, { replace: true });
}

function lock() {
  operating.value = false;
  startOver();
}

/** Shuts the browser's own ways out of a page, until the function that this returns is called. */
function confine(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  for (const type of ["contextmenu", "dragstart", "dragover", "drop"])
    addEventListener(type, (event) => event.preventDefault(), options);
  zoomTextInstead(listening.signal);
  document.documentElement.dataset.kiosk = "";
  return () => {
    listening.abort();
    delete document.documentElement.dataset.kiosk;
  };
}
