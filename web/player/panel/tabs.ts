/** The side panel's tabs, in order. A new tab is a component and a row here. */
import type { PlayerView } from "../../generated/protocol";
import { lazy } from "../../ui/behaviour/lazy";
import { CodexTab } from "../codex/CodexTab";
import { InventoryTab } from "../inventory/InventoryTab";
import { MapTab } from "../map/MapTab";
import { SheetTab } from "../sheet/SheetTab";
import { JournalTab } from "./JournalTab";
import { LogTab } from "./LogTab";
import type { PanelTab } from "./PanelTab";
import { SceneTab } from "./SceneTab";

const PeopleTab = lazy<object>(async () => (await import("../people/PeopleTab")).PeopleTab);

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
  {
    id: "people",
    label: "People",
    icon: "people",
    Content: PeopleTab,
    offered: (view) => Boolean(view.people),
  },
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
