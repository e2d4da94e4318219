import { Icon } from "../../ui/display/Icon";
import { usePlay } from "../play/usePlay";
import { tabsFor } from "./tabs";
import "./TabBar.css";

/** The foot of a phone's screen: each button raises the sheet at its tab. */
export function TabBar() {
  const { view, openTab, playtest } = usePlay();
  return (
    <nav class="tab-bar" aria-label="Game table">
      {tabsFor(view, playtest?.tab).map(({ id, label, icon }) => (
        <button key={id} type="button" aria-haspopup="dialog" onClick={() => openTab(id)}>
          <Icon name={icon} />
          {label}
        </button>
      ))}
    </nav>
  );
}
