import { useState } from "preact/hooks";
import { visiting } from "../../platform/kiosk";
import { navigate, openOverlay } from "../../platform/router";
import { site } from "../../platform/site";
import { Button } from "../../ui/controls/Button";
import { IconButton } from "../../ui/controls/IconButton";
import { Menu } from "../../ui/overlays/Menu";
import { narrow } from "../../ui/theme/appearance";
import { MuteButton } from "../atmosphere/MuteButton";
import { Inspector } from "../inspector/Inspector";
import { StartOverButton } from "../kiosk/VisitorControls";
import { journeyMenu } from "../library/journeyActions";
import { Memories } from "../memory/Memories";
import { Branches } from "../story/Branches";
import { keepAsWorld } from "./keeping";
import { SaveMark } from "./SaveMark";
import { usePlay } from "./usePlay";
import "./PlayBar.css";

const DIALOGS = { branches: Branches, memories: Memories, inspector: Inspector };

/** Where and when the party is, whether that is saved, and the ways out. */
export function PlayBar({ panelOpen, onPanel }: { panelOpen: boolean; onPanel: (open: boolean) => void }) {
  const { screen, view, playtest, mayCorrect, correcting } = usePlay();
  const [dialog, showDialog] = useState<keyof typeof DIALOGS>();
  const OpenDialog = dialog && DIALOGS[dialog];
  const mayKeep = site().editor && !site().kiosk && !playtest;
  const { name, time, weather, dark } = view.scene;
  const place = (
    <div class="play-bar-place grow">
      <h1 dir="auto">{name || screen.card.name}</h1>
      <p>{[time, weather, dark && "Dark"].filter(Boolean).join(" · ") || screen.card.name}</p>
    </div>
  );
  if (visiting()) {
    return (
      <header class="play-bar play-bar-visitor row">
        {place}
        <MuteButton />
        <StartOverButton />
      </header>
    );
  }
  return (
    <header class="play-bar row">
      {playtest ? (
        <Button
          size="small"
          icon="back"
          class="play-bar-leave"
          aria-label="Back to the editor"
          onClick={playtest.leave}
        >
          {narrow.value ? "Editor" : "Back to the editor"}
        </Button>
      ) : (
        <IconButton icon="back" label="Library" onClick={() => navigate({ screen: "library" })} />
      )}
      {place}
      <SaveMark />
      <MuteButton />
      <IconButton icon="settings" label="Settings" onClick={() => openOverlay("settings")} />
      {!narrow.value && (
        <IconButton
          icon="panel"
          label="Side panel"
          aria-pressed={panelOpen}
          onClick={() => onPanel(!panelOpen)}
        />
      )}
      <Menu
        label="Journey menu"
        items={[
          { label: "Branches", icon: "branch", run: () => showDialog("branches") },
          { label: "Memories", icon: "tack", run: () => showDialog("memories") },
          mayCorrect && { label: "Corrections", icon: "edit", run: () => (correcting.value = {}) },
          { label: "Inspector", icon: "search", run: () => showDialog("inspector") },
          ...(playtest
            ? [{ label: "Restart the playtest", icon: "refresh", run: playtest.restart } as const]
            : journeyMenu(screen.card)),
          mayKeep
            ? { label: "Keep as a world", icon: "quill", run: () => keepAsWorld(screen.card) }
            : undefined,
        ]}
      />
      {OpenDialog && <OpenDialog onClose={() => showDialog(undefined)} />}
    </header>
  );
}
