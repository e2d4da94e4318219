import { navigate, openOverlay } from "../../platform/router";
import { storageKind } from "../../platform/storage/database";
import { chooseFile } from "../../player/library/opening";
import { IconButton } from "../../ui/controls/IconButton";
import { Segmented } from "../../ui/controls/Segmented";
import type { Tone } from "../../ui/display/Chip";
import { Icon, type IconName } from "../../ui/display/Icon";
import { Menu } from "../../ui/overlays/Menu";
import { narrow } from "../../ui/theme/appearance";
import { PlaytestButton } from "../bench/PlaytestButton";
import type { DraftSession } from "../draft/session";
import { useDraft } from "../draft/useDraft";
import { editorSettings } from "../draft/whereabouts";
import { AskButton } from "../proposals/AskButton";
import { assistantOf } from "../proposals/assistant";
import { PublishButton } from "../publish/PublishButton";
import { exportWorld } from "./exporting";

import "../../player/play/SaveMark.css";
import "./EditorBar.css";

const MODES = [
  { value: "simple", label: "Simple" },
  { value: "advanced", label: "Advanced" },
] as const;

/** The draft's title, whether it is saved, its history, and the ways out. */
export function EditorBar() {
  const draft = useDraft();
  const { canUndo, canRedo } = draft.history.value;
  const { advanced } = editorSettings.current.value;
  const locked = draft.readOnly.value;
  const [text, icon, tone] = describe(draft);
  return (
    <header class="editor-bar row">
      <IconButton icon="back" label="Library" onClick={() => navigate({ screen: "library" })} />
      <div class="editor-bar-title grow">
        <h1 dir="auto">{String(draft.world.value.title ?? "").trim() || "Untitled"}</h1>
        <span class="save-mark row" data-tone={tone}>
          <Icon name={icon} />
          {text}
        </span>
      </div>
      <IconButton
        icon="undo"
        label="Undo"
        data-repeats
        disabled={!canUndo || locked}
        onClick={() => draft.travel("undo_edit")}
      />
      <IconButton
        icon="redo"
        label="Redo"
        data-repeats
        disabled={!canRedo || locked}
        onClick={() => draft.travel("redo_edit")}
      />
      {!narrow.value && (
        <div class="editor-bar-mode">
          <Segmented
            label="Mode"
            value={advanced ? "advanced" : "simple"}
            options={MODES}
            onValue={(mode) => editorSettings.change({ advanced: mode === "advanced" })}
          />
        </div>
      )}
      <AskButton />
      <PlaytestButton />
      <PublishButton />
      <Menu
        label="Draft menu"
        items={[
          narrow.value && { label: "Ask for a change", icon: "spark", run: () => assistantOf(draft).show() },
          { label: "Export as .world", icon: "download", run: () => exportWorld(draft) },
          { label: "Import from another tool", icon: "upload", run: chooseFile },
          narrow.value && {
            label: advanced ? "Switch to Simple mode" : "Switch to Advanced mode",
            icon: "list",
            run: () => editorSettings.change({ advanced: !advanced }),
          },
          { label: "Settings", icon: "settings", run: () => openOverlay("settings") },
        ]}
      />
    </header>
  );
}

function describe({ readOnly, saving }: DraftSession): [string, IconName, Tone] {
  if (readOnly.value) return ["Read-only", "lock", "warn"];
  if (saving.failure.value || storageKind.value !== "disk") return ["Not kept", "alert", "bad"];
  return saving.unsaved.value ? ["Saving…", "clock", "neutral"] : ["Saved", "check", "neutral"];
}
