import { useId } from "preact/hooks";
import type { TemplateCall } from "../../generated/protocol";
import { ChoiceCard } from "../../ui/controls/ChoiceCard";
import { Segmented } from "../../ui/controls/Segmented";

export type Shape = TemplateCall["shape"];
export type Size = TemplateCall["size"];

export const SHAPES: Record<Shape, [string, string]> = {
  mystery: ["A mystery", "Suspects who lie, evidence to find, and a culprit to name."],
  journey: ["A journey", "Something to carry a long way, with a fight or a puzzle at each fork."],
  heist: ["A heist", "Two ways in, mounting suspicion, a vault and a way out."],
  escape: ["An escape", "A locked room, parts to gather in time, and somebody else to save."],
};

const SIZES = [
  { value: "small", label: "Small" },
  { value: "medium", label: "Medium" },
  { value: "large", label: "Large" },
] as const;

export function ShapeCards({ shape, onShape }: { shape: Shape; onShape: (shape: Shape) => void }) {
  const group = useId();
  return (
    <fieldset>
      <legend class="field-label">Shape</legend>
      <div class="start-page-cards">
        {Object.entries(SHAPES).map(([one, [title, about]]) => (
          <ChoiceCard
            key={one}
            group={group}
            title={title}
            checked={one === shape}
            onValue={() => onShape(one as Shape)}
          >
            {about}
          </ChoiceCard>
        ))}
      </div>
    </fieldset>
  );
}

export function SizeBar({ size, onSize }: { size: Size; onSize: (size: Size) => void }) {
  return <Segmented label="Size" value={size} options={SIZES} onValue={onSize} />;
}
