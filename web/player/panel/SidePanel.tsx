import { Tabs } from "../../ui/controls/Tabs";
import { BottomSheet } from "../../ui/overlays/BottomSheet";
import { usePlay } from "../play/usePlay";
import { tabsFor } from "./tabs";
import "./SidePanel.css";

/** The game table's tabs: beside the story where there is room, and otherwise in a sheet over it. */
export function SidePanel({ asSheet, onClose }: { asSheet: boolean; onClose: () => void }) {
  const { view, tab, openTab, playtest } = usePlay();
  const tabs = tabsFor(view, playtest?.tab);
  const selected = tabs.find(({ id }) => id === tab.id) ?? tabs[0];
  if (!selected) return null;
  const panel = (
    <aside class={asSheet ? "side-panel" : "side-panel side-panel-beside"} aria-label="Game table">
      <Tabs label="Game table" tabs={tabs} selected={selected.id} onSelect={(id) => openTab(id)}>
        <selected.Content />
      </Tabs>
    </aside>
  );
  return asSheet ? (
    <BottomSheet label="Game table" onClose={onClose}>
      {panel}
    </BottomSheet>
  ) : (
    panel
  );
}
