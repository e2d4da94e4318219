import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { reducedMotion } from "../../ui/theme/appearance";
import { Atmosphere } from "../atmosphere/Atmosphere";
import { Backdrop } from "../play/Backdrop";
import { Whereabouts } from "../play/barParts";
import { usePlay } from "../play/usePlay";
import { Story } from "../story/Story";
import { QrCode } from "./QrCode";
import { SeatsBar } from "./SeatsBar";
import "./guests.css";

const WAY_OUT_MS = 5000;
/** Nobody is there to scroll, so a long passage moves on by itself this often. */
const READING_MS = 7000;

/** For a room to look at: the story, the scene and the invitation. A touch or a key shows the way back. */
export function BigScreen() {
  const { screen, company } = usePlay();
  const stage = useRef<HTMLElement>(null);
  const [touched, setTouched] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const touch = (event: Event) =>
      (event as KeyboardEvent).key === "Escape" ? company.value?.showBig(false) : setTouched(Date.now());
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, touch, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setTouched(0), WAY_OUT_MS);
    return () => clearTimeout(timer);
  }, [touched]);
  useEffect(() => {
    const timer = setInterval(() => {
      const page = stage.current?.querySelector(".story-scroller");
      page?.scrollBy({ top: page.clientHeight / 3, behavior: reducedMotion.value ? "auto" : "smooth" });
    }, READING_MS);
    return () => clearInterval(timer);
  }, [(screen.pending ?? screen.passages.at(-1))?.number]);
  return (
    <>
      <main ref={stage} class="stage big-story column">
        <Backdrop />
        <Atmosphere />
        <Story />
      </main>
      <aside class="big-side column" aria-label="The scene">
        <Whereabouts />
        <div class="big-scene">
          <Backdrop />
        </div>
        <SeatsBar />
        {company.value && <QrCode link={company.value.link} />}
        {touched ? (
          <Button onClick={() => company.value?.showBig(false)}>Leave the big screen</Button>
        ) : (
          <p class="big-call">Scan to join</p>
        )}
      </aside>
    </>
  );
}
