import { storageKind } from "../../platform/storage/database";
import type { Tone } from "../../ui/display/Chip";
import { Icon, type IconName } from "../../ui/display/Icon";
import type { Playthrough } from "./playthrough";
import { usePlay } from "./usePlay";
import "./SaveMark.css";

/** Says "Saved" only when all that is on the screen is on disk. */
export function SaveMark({ playthrough }: { playthrough: Playthrough }) {
  const { playtest } = usePlay();
  const [text, icon, tone] = playtest ? (["Playtest", "play", "accent"] as const) : describe(playthrough);
  return (
    <span class="save-mark row" data-tone={tone}>
      <Icon name={icon} />
      {text}
    </span>
  );
}

function describe(playthrough: Playthrough): [string, IconName, Tone] {
  if (playthrough.writer.value === "another tab") return ["Read-only", "lock", "warn"];
  if (playthrough.saveFailure.value || storageKind.value !== "disk") return ["Not kept", "alert", "bad"];
  if (playthrough.changing.value) return ["Saving…", "clock", "neutral"];
  return ["Saved", "check", "neutral"];
}
