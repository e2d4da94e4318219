import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Screen } from "../../generated/protocol";
import { asGuest, mayType } from "../../platform/kiosk";
import { lazy } from "../../ui/behaviour/lazy";
import { useTitle } from "../../ui/behaviour/useTitle";
import { accentStyle } from "../../ui/theme/accent";
import { narrow } from "../../ui/theme/appearance";
import { Atmosphere } from "../atmosphere/Atmosphere";
import { MoreActions } from "../kiosk/VisitorControls";
import { SidePanel } from "../panel/SidePanel";
import { TabBar } from "../panel/TabBar";
import { Companions } from "../party/Companions";
import { PartyBar } from "../party/PartyBar";
import { Composer } from "../story/Composer";
import { Story } from "../story/Story";
import { Backdrop } from "./Backdrop";
import type { PanelSwitch } from "./barParts";
import type { Session } from "./session";
import { makePlay, PlayContext, type Playtest } from "./usePlay";
import { useVisibleViewport } from "./useVisibleViewport";
import "./PlayLayout.css";

interface Props {
  playthrough: Session;
  screen: Screen;
  playtest?: Playtest | undefined;
  bar: (panel: PanelSwitch) => ComponentChildren;
  /** Just above the text box. */
  notices: ComponentChildren;
  /** Whatever must stay when the big screen takes the layout's place. */
  children?: ComponentChildren;
}

const Corrections = lazy<object>(async () => (await import("../corrections/Corrections")).Corrections);

const SeatsBar = lazy<object>(async () => (await import("../guests/SeatsBar")).SeatsBar);
const BigScreen = lazy<object>(async () => (await import("../guests/BigScreen")).BigScreen);

const panelForm = () => (narrow.value ? "sheet" : "beside");

/** The play screen's layout: the book over its backdrop, and the side panel beside or under it. */
export function PlayLayout({ playthrough, screen, playtest, bar, notices, children }: Props) {
  // The panel starts open where it fits beside the story. The sheet of a phone starts closed.
  const [open, setOpen] = useState({ beside: true, sheet: false });
  const form = panelForm();
  const showPanel = (shown: boolean) => setOpen((before) => ({ ...before, [panelForm()]: shown }));
  useEffect(() => setOpen((before) => ({ ...before, sheet: false })), [form]);
  // Not `:has(:focus)`, with which the browser restyles the whole story at every change to it.
  const [typing, setTyping] = useState(false);
  const frame = useVisibleViewport();
  useTitle(screen.card.name);

  const watching = asGuest && !screen.seating?.you;
  const play = useMemo(() => makePlay(playthrough, screen, playtest, showPanel), [playthrough]);

  return (
    <PlayContext.Provider value={play}>
      <div
        ref={frame}
        class="game-table accented"
        data-typing={typing && !screen.view.ending}
        style={accentStyle(screen.card.accent)}
      >
        {play.company.value?.big.value ? (
          <BigScreen />
        ) : (
          <>
            {bar({ panelOpen: open.beside, onPanel: showPanel })}
            <main class="stage column">
              <Backdrop />
              <Atmosphere />
              <Story />
              <div
                class="stage-dock book-page column"
                onFocusIn={({ target }) => setTyping(target instanceof HTMLTextAreaElement)}
                onFocusOut={() => setTyping(false)}
              >
                {notices}
                <Companions />
                {screen.seating ? <SeatsBar /> : <PartyBar />}
                {!screen.view.ending &&
                  !watching &&
                  (mayType() ? <Composer /> : form === "sheet" && <MoreActions />)}
              </div>
            </main>
            {form === "sheet" && <TabBar />}
            {open[form] && <SidePanel asSheet={form === "sheet"} onClose={() => showPanel(false)} />}
            {play.correcting.value && play.mayCorrect && <Corrections />}
          </>
        )}
        {children}
      </div>
    </PlayContext.Provider>
  );
}
