/** The side panel's tabs, in order. A new tab is a component and a row here. */
import type { FunctionComponent } from "preact";
import type { PlayerView } from "../../generated/protocol";
import type { IconName } from "../../ui/display/Icon";
import { CodexTab } from "../codex/CodexTab";
import { InventoryTab } from "../inventory/InventoryTab";
import { MapTab } from "../map/MapTab";
import { SheetTab } from "../sheet/SheetTab";
import { JournalTab } from "./JournalTab";
import { LogTab } from "./LogTab";
import { SceneTab } from "./SceneTab";

export interface PanelTab {
  id: string;
  label: string;
  icon: IconName;
  /** It takes no props: all that it needs comes from `usePlay`. */
  Content: FunctionComponent;
  /** Whether this world has any use for the tab. */
  offered?: (view: PlayerView) => boolean;
  /** What this world calls it, if not its label. */
  renamed?: (view: PlayerView) => string | undefined;
}

const TABS: readonly PanelTab[] = [
  { id: "scene", label: "Scene", icon: "compass", Content: SceneTab },
  {
    id: "inventory",
    label: "Inventory",
    icon: "bag",
    Content: InventoryTab,
    offered: (view) => Boolean(view.inventory),
    renamed: (view) => view.inventory?.title,
  },
  { id: "sheet", label: "Sheet", icon: "person", Content: SheetTab, offered: (view) => Boolean(view.sheet) },
  { id: "map", label: "Map", icon: "map", Content: MapTab, offered: (view) => Boolean(view.map) },
  { id: "journal", label: "Journal", icon: "flag", Content: JournalTab },
  { id: "codex", label: "Codex", icon: "book", Content: CodexTab, offered: (view) => view.codex },
  { id: "log", label: "Log", icon: "list", Content: LogTab },
];

export function tabsFor(view: PlayerView, extra?: PanelTab): PanelTab[] {
  return [...TABS, ...(extra ? [extra] : [])]
    .filter((tab) => tab.offered?.(view) ?? true)
    .map((tab) => ({
      ...tab,
      label: tab.renamed?.(view) ?? tab.label,
    }));
}
