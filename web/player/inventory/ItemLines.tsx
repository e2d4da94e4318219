import type { ItemLine } from "../../generated/protocol";
import "./ItemLines.css";

/** Bonuses or effects, lit while they apply. Colour is never the only sign of that. */
export function ItemLines({ lines }: { lines: ItemLine[] }) {
  if (lines.length === 0) return null;
  return (
    <span class="item-lines">
      {lines.map(({ text, harmful, force }, index) => (
        <span
          key={index}
          class="item-line"
          data-force={force}
          data-tone={harmful ? "bad" : "good"}
          dir="auto"
        >
          {text}
          {force === "inactive" && <em title="No dice are rolled in this world."> Inactive</em>}
          {force === "dimmed" && <span class="visually-hidden"> (not in effect)</span>}{" "}
        </span>
      ))}
    </span>
  );
}
