/** The page's entry: draws the first screen from what is stored. Python's downloads wait until it is drawn. */
import "./ui/theme/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App, Kiosk, RECOVERY_MS } from "./App";
import { fetchScript, siteAnswers } from "./platform/connection";
import { engine, engineStatus } from "./platform/engine/engine";
import { keepSnapshot } from "./platform/engine/keepSnapshot";
import { asGuest, visiting } from "./platform/kiosk";
import { isSignInCallback } from "./platform/network/signInAttempt";
import { isFromSavedCopy, startOffline } from "./platform/offline/offline";
import { route } from "./platform/router";
import { loadSite, site } from "./platform/site";
import { openDatabase } from "./platform/storage/database";
import { loadDrafts } from "./platform/storage/drafts";
import { loadJourneys } from "./platform/storage/journeys";
import { loadSettings } from "./platform/storage/settings";
import { loadUnsent } from "./platform/storage/unsent";
import { loadWorlds } from "./platform/storage/worlds";
import { prepareScreen } from "./screens";
import { leaveKeysToInputMethods } from "./ui/behaviour/composition";
import { mergeDoubleTaps } from "./ui/behaviour/doubleTaps";
import { keepFocusInView } from "./ui/behaviour/focusInView";
import { keepFocus } from "./ui/behaviour/focusKeeper";
import { Breakdown } from "./ui/display/Breakdown";
import { toast } from "./ui/overlays/toast";
import { applyAppearance } from "./ui/theme/appearance";
import { markAllText } from "./ui/writing/marking";

const root = document.getElementById("app") as HTMLElement;

async function start() {
  document.documentElement.toggleAttribute("data-guest", asGuest);
  markAllText();
  keepFocus();
  keepFocusInView();
  mergeDoubleTaps();
  const screenReady = prepareScreen(route.value.screen);
  await loadSite().catch((error) => {
    reloadOnceItAnswers();
    throw error;
  });
  addEventListener("hashchange", () => {
    if (asGuest || (route.value.screen === "join" && !visiting())) location.reload();
  });
  if (asGuest) return (await fetchScript(() => import("./player/guests/joining/start"))).startAsGuest(root);
  if (isFromSavedCopy()) engine();
  if (isSignInCallback()) await returnFromSignIn();
  const kioskReady = site().kiosk && Kiosk.prepare();
  await openDatabase();
  await Promise.all([loadSettings(), loadJourneys(), loadWorlds(), loadDrafts(), loadUnsent()]);
  applyAppearance();
  leaveKeysToInputMethods();
  await Promise.all([screenReady, kioskReady]);
  root.replaceChildren();
  render(<App />, root);
  performance.mark("first-screen");
  engine();
  const stopWaiting = effect(() => {
    if (engineStatus.value.phase !== "ready") return;
    queueMicrotask(() => {
      stopWaiting();
      void startOffline();
      void keepSnapshot();
    });
  });
}

async function returnFromSignIn() {
  const warning = (await import("./platform/network/signIn")).finishSignIn();
  if (warning && !site().kiosk) toast(warning, "bad");
  await prepareScreen(route.value.screen);
}

/** Without its index the page cannot tell whether it is a kiosk, with nobody there to press Reload. */
function reloadOnceItAnswers() {
  setTimeout(async () => ((await siteAnswers()) ? location.reload() : reloadOnceItAnswers()), RECOVERY_MS);
}

start().catch((error) => {
  applyAppearance();
  root.replaceChildren();
  render(<Breakdown error={error} />, root);
});
