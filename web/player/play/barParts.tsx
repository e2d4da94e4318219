/** What the host's bar and a guest's both have. */
import { IconButton } from "../../ui/controls/IconButton";
import { narrow } from "../../ui/theme/appearance";
import { usePlay } from "./usePlay";

export interface PanelSwitch {
  panelOpen: boolean;
  onPanel: (open: boolean) => void;
}

export function Whereabouts() {
  const { screen, view } = usePlay();
  const { name, time, weather, dark } = view.scene;
  return (
    <div class="play-bar-place grow">
      <h1 dir="auto">{name || screen.card.name}</h1>
      <p>{[time, weather, dark && "Dark"].filter(Boolean).join(" · ") || screen.card.name}</p>
    </div>
  );
}

export function PanelButton({ panelOpen, onPanel }: PanelSwitch) {
  if (narrow.value) return null;
  return (
    <IconButton
      icon="panel"
      label="Side panel"
      aria-pressed={panelOpen}
      onClick={() => onPanel(!panelOpen)}
    />
  );
}
