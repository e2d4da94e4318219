import { useId } from "preact/hooks";
import { Checkbox } from "../../ui/controls/Checkbox";
import { volume } from "./volume";
import "./SoundSettings.css";

export function SoundSettings() {
  const id = useId();
  const { level, muted } = volume.current.value;
  return (
    <div class="stack">
      <div class="sound-level">
        <label class="field-label" for={id}>
          Volume
        </label>
        <input
          id={id}
          type="range"
          min={5}
          max={100}
          step={5}
          value={level}
          onInput={(event) => volume.change({ level: event.currentTarget.valueAsNumber, muted: false })}
        />
        <span class="muted" aria-hidden="true">
          {level}%
        </span>
      </div>
      <Checkbox
        label="Mute"
        hint="Some places have a sound of their own, and so has the weather. It stops while this tab is hidden."
        checked={muted}
        onValue={(checked) => volume.change({ muted: checked })}
      />
    </div>
  );
}
