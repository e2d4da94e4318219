import { useState } from "preact/hooks";
import { visiting } from "../../platform/kiosk";
import { navigate, openOverlay } from "../../platform/router";
import { site } from "../../platform/site";
import { Button } from "../../ui/controls/Button";
import { IconButton } from "../../ui/controls/IconButton";
import { Menu } from "../../ui/overlays/Menu";
import { narrow } from "../../ui/theme/appearance";
import { MuteButton } from "../atmosphere/MuteButton";
import { mayInvite } from "../guests/keptRooms";
import { Inspector } from "../inspector/Inspector";
import { StartOverButton } from "../kiosk/VisitorControls";
import { journeyMenu } from "../library/journeyActions";
import { Memories } from "../memory/Memories";
import { Branches } from "../story/Branches";
import { PanelButton, type PanelSwitch, Whereabouts } from "./barParts";
import { keepAsWorld } from "./keeping";
import type { Playthrough } from "./playthrough";
import { SaveMark } from "./SaveMark";
import { usePlay } from "./usePlay";
import "./PlayBar.css";

const DIALOGS = { branches: Branches, memories: Memories, inspector: Inspector };

interface Props extends PanelSwitch {
  playthrough: Playthrough;
  onInvite: () => void;
}

/** Where and when the party is, whether that is saved, and the ways out. */
export function PlayBar({ playthrough, onInvite, ...panel }: Props) {
  const { screen, playtest, mayCorrect, correcting } = usePlay();
  const [dialog, showDialog] = useState<keyof typeof DIALOGS>();
  const OpenDialog = dialog && DIALOGS[dialog];
  const mayKeep = site().editor && !site().kiosk && !playtest;
  const invite =
    !playtest &&
    mayInvite() &&
    playthrough.writer.value !== "another tab" &&
    (narrow.value ? (
      <IconButton icon="invite" label="Invite" onClick={onInvite} />
    ) : (
      <Button size="small" variant="quiet" icon="invite" onClick={onInvite}>
        Invite
      </Button>
    ));
  if (visiting()) {
    return (
      <header class="play-bar play-bar-visitor row">
        <Whereabouts />
        <MuteButton />
        {invite}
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
      <Whereabouts />
      <SaveMark playthrough={playthrough} />
      <MuteButton />
      {invite}
      <IconButton icon="settings" label="Settings" onClick={() => openOverlay("settings")} />
      <PanelButton {...panel} />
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
