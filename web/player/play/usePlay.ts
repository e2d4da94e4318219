/** What every part of the play screen can see and do. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Choice, PlayerView, Screen } from "../../generated/protocol";
import type { PanelTab } from "../panel/tabs";
import type { Order, Playthrough } from "./playthrough";

/** What an author has besides, while trying a draft out. */
export interface Playtest {
  tab: PanelTab;
  leave(): void;
  restart(): void;
}

export interface Play {
  screen: Screen;
  view: PlayerView;
  /** A turn is under way, or another tab has the journey: `act` would do nothing. */
  busy: boolean;
  /** Plays a button. On a phone the sheet closes to show the story, unless `stay` is set. */
  act(choice: Choice, options?: { stay?: boolean }): void;
  /** Queues any other change to the journey, and tells the player if it is refused. */
  order(order: Order): Promise<void>;
  /** Shows a tab of the side panel. The tab finds `detail`, such as a Codex page, in `tab`. */
  openTab(id: string, detail?: string): void;
  /** The tab that was last asked for: a new object each time. */
  tab: { id: string; detail?: string | undefined };
  playthrough: Playthrough;
  playtest: Playtest | undefined;
}

export const PlayContext = createContext<Play | undefined>(undefined);

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error("usePlay needs the play screen around it.");
  return play;
}
