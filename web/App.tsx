import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { siteAnswers } from "./platform/connection";
import { operating } from "./platform/kiosk";
import { navigate, reloadAtStart, route } from "./platform/router";
import { site } from "./platform/site";
import { offeredMove } from "./player/edition/editions";
import { FileDrop } from "./player/library/FileDrop";
import { isOffered, OVERLAYS, screenNamed } from "./screens";
import { lazy } from "./ui/behaviour/lazy";
import { Breakdown } from "./ui/display/Breakdown";
import { QuestionDialog } from "./ui/overlays/QuestionDialog";
import { openQuestion } from "./ui/overlays/questions";
import { Toasts } from "./ui/overlays/Toasts";

const EditionDialog = lazy(async () => (await import("./player/edition/EditionDialog")).EditionDialog);
const Watch = lazy(async () => (await import("./player/watch/Watch")).Watch);
export const Kiosk = lazy(async () => (await import("./player/kiosk/Kiosk")).Kiosk);

/** How long a breakdown shows before a page with nobody at hand tries to start again. */
export const RECOVERY_MS = 5000;

/** The route's screen, and the layers that can lie over any screen. */
export function App() {
  const [error, clearError] = useErrorBoundary((cause) => console.error(cause));
  useEffect(() => {
    if (!error || !site().kiosk) return;
    const timer = setTimeout(() => reopenKiosk(clearError), RECOVERY_MS);
    return () => clearTimeout(timer);
  }, [error]);
  const { screen, argument = "", overlay = "" } = route.value;
  useLayoutEffect(() => void scrollTo(0, 0), [screen, argument]);
  if (error) return <Breakdown error={error} />;
  const Screen = screenNamed(isOffered(screen) ? screen : "library");
  const Overlay = OVERLAYS.get(overlay);
  const { kiosk } = site();
  const routed = (
    <>
      <Screen key={`${screen}/${argument}`} argument={argument} />
      {Overlay && <Overlay />}
      {offeredMove.value && <EditionDialog move={offeredMove.value} />}
      <FileDrop />
    </>
  );
  return (
    <>
      {kiosk ? <Kiosk config={kiosk}>{routed}</Kiosk> : routed}
      {openQuestion.value && <QuestionDialog question={openQuestion.value} />}
      {site().watched && <Watch />}
      <Toasts />
    </>
  );
}

/** Back to the attract screen, locked. A reload with the network away would end on the browser's own error page. */
async function reopenKiosk(clearError: () => void) {
  if (await siteAnswers()) return reloadAtStart();
  operating.value = false;
  navigate({ screen: "library" }, { replace: true });
  clearError();
}
