import { IconButton } from "../../ui/controls/IconButton";
import { usePlay } from "../play/usePlay";
import { volume } from "./volume";

/** Silence is one tap away, in any world that makes a sound. */
export function MuteButton() {
  const { muted } = volume.current.value;
  if (!usePlay().view.atmosphere.has_sound) return null;
  return (
    <IconButton
      icon={muted ? "mute" : "sound"}
      label="Mute"
      aria-pressed={muted}
      onClick={() => volume.change({ muted: !muted })}
    />
  );
}
