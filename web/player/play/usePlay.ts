/** What every part of the play screen can see and do. */
import { computed, type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ActCall, Choice, PlayerView, Screen } from "../../generated/protocol";
import { visiting } from "../../platform/kiosk";
import { reportingFailure } from "../../ui/overlays/toast";
import { narrow } from "../../ui/theme/appearance";
import type { PanelTab } from "../panel/PanelTab";
import type { Company, Order, Session } from "./session";

/** What an author has besides, while trying a draft out. */
export interface Playtest {
  tab: PanelTab;
  leave(): void;
  restart(): void;
}

/** One object for as long as the screen is up. A component is drawn again only for the fields that it reads. */
export interface Play {
  readonly screen: Screen;
  readonly view: PlayerView;
  /** A turn is under way, another tab has the journey or the go is another's: `act` would do nothing. */
  readonly busy: boolean;
  /** Plays a button. On a phone the sheet closes to show the story, unless `stay` is set. */
  act(choice: Choice, options?: { stay?: boolean }): void;
  /** Queues any other change to the journey, and tells the player if it is refused. */
  order(order: Order): Promise<void>;
  /** Shows a tab of the side panel. The tab finds `detail`, such as a Codex page, in `tab`. */
  openTab(id: string, detail?: string): void;
  /** The tab that was last asked for: a new object each time. */
  readonly tab: { id: string; detail?: string | undefined };
  /** The world allows corrections, and this is no kiosk. */
  readonly mayCorrect: boolean;
  /** Set while the corrections are open: at one addition, or else at the list. */
  readonly correcting: Signal<{ addition?: string } | undefined>;
  /** Set while friends are invited. */
  readonly company: Signal<Company | undefined>;
  playthrough: Session;
  playtest: Playtest | undefined;
}

/** `first` is the screen that the playthrough has now. It never again has none. */
export function makePlay(
  playthrough: Session,
  first: Screen,
  playtest: Playtest | undefined,
  showPanel: (shown: boolean) => void,
): Play {
  const screen = computed(() => playthrough.screen.value ?? first);
  const view = computed(() => screen.value.view);
  const mayCorrect = computed(() => Boolean(view.value.corrections) && !visiting());
  const company = signal<Company | undefined>(undefined);
  const busy = computed(
    () =>
      playthrough.busy.value || screen.value.seating?.may_act === false || Boolean(company.value?.big.value),
  );
  const tab = signal<Play["tab"]>({ id: "scene" });
  const order = (wanted: Order) => reportingFailure(() => playthrough.order(wanted));
  return {
    get screen() {
      return screen.value;
    },
    get view() {
      return view.value;
    },
    get busy() {
      return busy.value;
    },
    get tab() {
      return tab.value;
    },
    get mayCorrect() {
      return mayCorrect.value;
    },
    correcting: signal(),
    company,
    playthrough,
    playtest,
    order,
    act({ label, commands }, { stay = false } = {}) {
      if (busy.value || view.value.ending) return;
      if (!stay && narrow.value) showPanel(false);
      void order({
        type: "act",
        text: label,
        ...(commands.length > 0 && { commands: commands as ActCall["commands"] }),
      });
    },
    openTab(id, detail) {
      tab.value = { id, detail };
      showPanel(true);
    },
  };
}

export const PlayContext = createContext<Play | undefined>(undefined);

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error("usePlay needs the play screen around it.");
  return play;
}
