import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { route } from "./platform/router";
import { site } from "./platform/site";
import { FileDrop } from "./player/library/FileDrop";
import { OVERLAYS, screenNamed } from "./screens";
import { Breakdown } from "./ui/Breakdown";
import { lazy } from "./ui/lazy";
import { QuestionDialog } from "./ui/QuestionDialog";
import { openQuestion } from "./ui/questions";
import { Toasts } from "./ui/Toasts";

const Watch = lazy(async () => (await import("./player/watch/Watch")).Watch);
export const Kiosk = lazy(async () => (await import("./player/kiosk/Kiosk")).Kiosk);

/** The route's screen, and the layers that can lie over any screen. */
export function App() {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  const { screen, argument = "", overlay = "" } = route.value;
  useLayoutEffect(() => void scrollTo(0, 0), [screen, argument]);
  if (error) return <Breakdown error={error} />;
  const Screen = screenNamed(screen === "edit" && !site().editor ? "library" : screen);
  const Overlay = OVERLAYS.get(overlay);
  const { kiosk } = site();
  const routed = (
    <>
      <Screen key={`${screen}/${argument}`} argument={argument} />
      {Overlay && <Overlay />}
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
