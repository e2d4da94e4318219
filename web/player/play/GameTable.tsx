import { useEffect, useState } from "preact/hooks";
import type { ActCall, Screen } from "../../generated/protocol";
import { mayType } from "../../platform/kiosk";
import { accentStyle } from "../../ui/accent";
import { narrow } from "../../ui/appearance";
import { reportingFailure } from "../../ui/toast";
import { useTitle } from "../../ui/useTitle";
import { Atmosphere } from "../atmosphere/Atmosphere";
import { MoreActions } from "../kiosk/VisitorControls";
import { SidePanel } from "../panel/SidePanel";
import { TabBar } from "../panel/TabBar";
import { PartyBar } from "../party/PartyBar";
import { Composer } from "../story/Composer";
import { Story } from "../story/Story";
import { Backdrop } from "./Backdrop";
import { PlayBar } from "./PlayBar";
import { PlayNotices } from "./PlayNotices";
import type { Playthrough } from "./playthrough";
import { type Play, PlayContext, type Playtest } from "./usePlay";
import { useVisibleViewport } from "./useVisibleViewport";
import "./GameTable.css";

interface Props {
  playthrough: Playthrough;
  screen: Screen;
  playtest?: Playtest;
}

/** The play screen's layout: the book over its backdrop, and the side panel beside or under it. */
export function GameTable({ playthrough, screen, playtest }: Props) {
  const [tab, setTab] = useState<Play["tab"]>({ id: "scene" });
  // The panel starts open where it fits beside the story. The sheet of a phone starts closed.
  const [open, setOpen] = useState({ beside: true, sheet: false });
  const form = narrow.value ? "sheet" : "beside";
  const showPanel = (shown: boolean) => setOpen((before) => ({ ...before, [form]: shown }));
  useEffect(() => setOpen((before) => ({ ...before, sheet: false })), [form]);
  const frame = useVisibleViewport();
  useTitle(screen.card.name);

  const play: Play = {
    screen,
    view: screen.view,
    busy: playthrough.busy.value,
    tab,
    playthrough,
    playtest,
    order: (order) => reportingFailure(() => playthrough.order(order)),
    act({ label, commands }, { stay = false } = {}) {
      if (playthrough.busy.value || screen.view.ending) return;
      if (!stay && form === "sheet") showPanel(false);
      void play.order({
        type: "act",
        text: label,
        ...(commands.length > 0 && { commands: commands as ActCall["commands"] }),
      });
    },
    openTab(id, detail) {
      setTab({ id, detail });
      showPanel(true);
    },
  };

  return (
    <PlayContext.Provider value={play}>
      <div ref={frame} class="game-table accented" style={accentStyle(screen.card.accent)}>
        <PlayBar panelOpen={open.beside} onPanel={showPanel} />
        <main class="stage">
          <Backdrop />
          <Atmosphere />
          <Story />
          <div class="stage-dock book-page">
            <PlayNotices />
            <PartyBar />
            {!screen.view.ending && (mayType() ? <Composer /> : form === "sheet" && <MoreActions />)}
          </div>
        </main>
        {form === "sheet" && <TabBar />}
        {open[form] && <SidePanel asSheet={form === "sheet"} onClose={() => showPanel(false)} />}
      </div>
    </PlayContext.Provider>
  );
}
