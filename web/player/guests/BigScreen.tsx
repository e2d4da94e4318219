import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isLoopback, readInvitation } from "../../platform/relay/address";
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

function isLocal(link: string): boolean {
  const relay = readInvitation(new URL(link).hash)?.relay;
  return isLoopback(link) || Boolean(relay && isLoopback(relay));
}

/** For a room to look at: the story, the scene and the invitation. A touch or a key shows the way back. */
export function BigScreen() {
  const { screen, company } = usePlay();
  const stage = useRef<HTMLElement>(null);
  const [touched, setTouched] = useState(0);
  // Every size is in rems, so this enlarges the dice, chips and names with the prose.
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-big", true);
    return () => void document.documentElement.toggleAttribute("data-big", false);
  }, []);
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
        {company.value?.returning?.value.map((name) => (
          <p key={name} class="muted" role="status">
            <bdi>{name}</bdi> asks to come back, and waits for the host.
          </p>
        ))}
        {company.value && <QrCode link={company.value.link} />}
        {touched ? (
          <Button onClick={() => company.value?.showBig(false)}>Leave the big screen</Button>
        ) : (
          <p class="big-call">Scan to join</p>
        )}
        {company.value && isLocal(company.value.link) && (
          <p class="muted">This code works only on this computer.</p>
        )}
      </aside>
    </>
  );
}
