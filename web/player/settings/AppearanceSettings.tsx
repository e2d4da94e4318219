import { Checkbox } from "../../ui/controls/Checkbox";
import { Segmented } from "../../ui/controls/Segmented";
import { appearance } from "../../ui/theme/appearance";
import "./AppearanceSettings.css";

const THEMES = [
  { value: "system", label: "Match device" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

const SIZES = [
  { value: 0.9, label: "Small" },
  { value: 1, label: "Medium" },
  { value: 1.15, label: "Large" },
  { value: 1.35, label: "Largest" },
];

export function AppearanceSettings() {
  const { theme, textScale, motion } = appearance.current.value;
  return (
    <div class="stack">
      <Segmented
        label="Theme"
        value={theme}
        options={THEMES}
        onValue={(value) => appearance.change({ theme: value })}
      />
      <Segmented
        label="Text size"
        value={textScale}
        options={SIZES}
        onValue={(value) => appearance.change({ textScale: value })}
      />
      <p class="type-sample raised">
        The road ran out at the water’s edge, where somebody had left a light burning for you.
      </p>
      <Checkbox
        label="Reduce motion"
        hint="Stills dice, weather and fades. They are always still if your device asks for that."
        checked={motion === "reduced"}
        onValue={(checked) => appearance.change({ motion: checked ? "reduced" : "system" })}
      />
    </div>
  );
}
