import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { route } from "./platform/router";
import { FileDrop } from "./player/library/FileDrop";
import { OVERLAYS, screenNamed } from "./screens";
import { Breakdown } from "./ui/Breakdown";
import { QuestionDialog } from "./ui/QuestionDialog";
import { openQuestion } from "./ui/questions";
import { Toasts } from "./ui/Toasts";

/** The route's screen, and the layers that can lie over any screen. */
export function App() {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  const { screen, argument = "", overlay = "" } = route.value;
  useLayoutEffect(() => void scrollTo(0, 0), [screen, argument]);
  if (error) return <Breakdown error={error} />;
  const Screen = screenNamed(screen);
  const Overlay = OVERLAYS.get(overlay);
  return (
    <>
      <Screen key={`${screen}/${argument}`} argument={argument} />
      {Overlay && <Overlay />}
      {openQuestion.value && <QuestionDialog question={openQuestion.value} />}
      <FileDrop />
      <Toasts />
    </>
  );
}
