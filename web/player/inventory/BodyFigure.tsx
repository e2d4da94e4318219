import type { FigureView, ItemView, SlotBox } from "../../generated/protocol";
import { Picture } from "../../ui/display/Picture";
import { ItemTile } from "./ItemTile";
import { Silhouette } from "./Silhouette";
import "./BodyFigure.css";

interface Props {
  figure: FigureView;
  items: ItemView[];
  onBox: (box: SlotBox) => void;
}

/** The Body, with a box for each unit of each slot. */
export function BodyFigure({ figure, items, onBox }: Props) {
  const { backdrop, picture, opacity, height, boxes } = figure;
  const narrowest = Math.max(1, Math.min(...boxes.map(({ width }) => width)));
  return (
    <fieldset class="body-figure" aria-label="Equipment" data-backdrop={backdrop}>
      <div class="body-figure-frame" style={{ aspectRatio: `100 / ${height}`, "--narrowest-box": narrowest }}>
        {(backdrop === "humanoid" || backdrop === "quadruped") && <Silhouette shape={backdrop} />}
        {picture && (
          <div class="body-figure-picture" style={{ opacity: opacity / 100 }}>
            <Picture asset={picture.asset} alt="" />
          </div>
        )}
        {boxes.map((box) => {
          const item = items.find(({ handle }) => handle === box.item);
          const label = `${box.name}: ${item?.name ?? "empty"}`;
          return (
            <button
              key={`${box.slot}/${box.name}`}
              type="button"
              class="slot-box"
              aria-label={label}
              aria-haspopup="dialog"
              title={label}
              style={{
                left: `${box.x}%`,
                top: `${box.y}%`,
                width: `${box.width}%`,
                height: `${box.height}%`,
              }}
              onClick={() => onBox(box)}
            >
              {item ? (
                <ItemTile key={item.name} item={item} />
              ) : (
                <span class="slot-box-name" style={{ "--letters": longestWord(box.name) }} dir="auto">
                  {box.name}
                </span>
              )}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

function longestWord(name: string): number {
  return Math.max(...name.split(" ").map((word) => word.length));
}
