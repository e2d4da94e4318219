import { useRef, useState } from "preact/hooks";
import { Silhouette } from "../../../player/inventory/Silhouette";
import { ARROWS } from "../../../player/map/geometry";
import { Picture } from "../../../ui/display/Picture";
import { useDraft } from "../../draft/useDraft";
import { fieldsOf, fieldValue } from "../../forms/schema";
import { drag } from "../dragging";
import { clamp, type Hold, placing, shifted, WHOLE } from "./boxes";
import type { Figure, Unit } from "./useFigure";
import "../../../player/inventory/BodyFigure.css";
import "./FigureCanvas.css";

/** `raised` lifts a box that was found by its row over any that hide it. */
export interface Selection {
  key: string;
  raised: boolean;
}

interface Props {
  figure: Figure;
  snap: boolean;
  selection: Selection | undefined;
  /** The id of the text that explains the keys. */
  help: string;
  onSelect: (key: string) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

type Held = ReturnType<typeof shifted> & { key: string };

const SNAP_PIXELS = 6;
const HEIGHT_STEP = 5;
const CORNERS = [-1, 1].flatMap((y) => [-1, 1].map((x) => ({ x, y })));

/** The figure as the Inventory tab draws it, with boxes to drag. */
export function FigureCanvas({ figure, snap, selection, help, onSelect, onKeyDown }: Props) {
  const draft = useDraft();
  const frame = useRef<HTMLDivElement>(null);
  const [held, setHeld] = useState<Held>();
  const [stretched, setStretched] = useState<number>();
  const { body, change } = figure;
  const height = stretched ?? figure.height;
  const { minimum = 0, maximum = 0 } = fieldsOf("Body").height ?? {};
  const units = figure.units.map((unit) => (unit.key === held?.key ? { ...unit, box: held.box } : unit));
  const area = ({ box }: Unit) => box.width * box.height;
  const stacked = [...units].sort((one, other) => area(other) - area(one));
  const selected = units.find(({ key }) => key === selection?.key);
  const backdrop = fieldValue("Body", body, "figure");

  const grab = (start: PointerEvent, { key, box }: Unit, hold: Hold) => {
    if (!frame.current || draft.readOnly.value) return;
    const pixel = { x: 100 / frame.current.clientWidth, y: 100 / frame.current.clientHeight };
    const others = units.filter((other) => other.key !== key).map((other) => other.box);
    const reach = { x: SNAP_PIXELS * pixel.x, y: SNAP_PIXELS * pixel.y };
    onSelect(key);
    drag<Held>(start, {
      read: ({ x, y }, { altKey }) => ({
        key,
        ...shifted(
          box,
          hold,
          { x: x * pixel.x, y: y * pixel.y },
          snap && !altKey ? { others, reach } : undefined,
        ),
      }),
      show: setHeld,
      drop: change,
    });
  };
  const stretch = (start: PointerEvent) => {
    if (!frame.current || draft.readOnly.value) return;
    const width = frame.current.clientWidth;
    drag<number>(start, {
      read: ({ y }) => clamp(Math.round(height + (y * 100) / width), minimum, maximum),
      show: setStretched,
      drop: (to) => change({ height: to }),
    });
  };
  return (
    <div class="body-figure figure-canvas" data-backdrop={backdrop}>
      <div ref={frame} class="figure-frame" style={{ aspectRatio: `100 / ${height}` }}>
        {(backdrop === "humanoid" || backdrop === "quadruped") && <Silhouette shape={backdrop} />}
        {backdrop === "custom" && (
          <div
            class="body-figure-picture"
            style={{ opacity: Number(fieldValue("Body", body, "opacity")) / 100 }}
          >
            <Picture asset={draft.assets.value[String(body.picture)]} alt="" />
          </div>
        )}
        {units.map((unit) => (
          <button
            key={unit.key}
            type="button"
            class="slot-box"
            aria-label={`${unit.name} box`}
            aria-describedby={help}
            aria-pressed={unit === selected}
            title={unit.name}
            style={{
              ...placing(unit.box),
              zIndex: unit === selected && selection?.raised ? units.length : stacked.indexOf(unit),
            }}
            onFocus={() => onSelect(unit.key)}
            // Safari does not focus a button that is clicked, and the arrow keys need it to.
            onClick={(event) => event.currentTarget.focus()}
            onPointerDown={(event) => grab(event, unit, WHOLE)}
            onKeyDown={onKeyDown}
          >
            <span
              class="slot-box-name"
              style={{ "--letters": Math.max(...unit.name.split(" ").map(({ length }) => length)) }}
              dir="auto"
            >
              {unit.name}
            </span>
          </button>
        ))}
        {held?.guides.x !== undefined && (
          <i class="figure-guide" style={{ left: `${held.guides.x}%`, height: "100%" }} />
        )}
        {held?.guides.y !== undefined && (
          <i class="figure-guide" style={{ top: `${held.guides.y}%`, width: "100%" }} />
        )}
        {selected && (
          <div class="figure-selection" style={placing(selected.box)} aria-hidden="true">
            {CORNERS.map((corner) => (
              <i
                key={`${corner.x} ${corner.y}`}
                title={`Resize from the ${corner.y < 0 ? "top" : "bottom"} ${corner.x < 0 ? "left" : "right"}`}
                data-rising={corner.x !== corner.y}
                style={{ "--x": corner.x, "--y": corner.y }}
                onPointerDown={(event) => grab(event, selected, corner)}
              />
            ))}
          </div>
        )}
      </div>
      <div
        class="figure-edge centred"
        role="slider"
        tabIndex={0}
        aria-label="Figure height"
        aria-orientation="vertical"
        aria-valuemin={minimum}
        aria-valuemax={maximum}
        aria-valuenow={height}
        title="Drag to change the height"
        onPointerDown={stretch}
        onKeyDown={(event) => {
          const step = ARROWS[event.key]?.y;
          if (!step) return;
          event.preventDefault();
          change({ height: clamp(height + step * HEIGHT_STEP, minimum, maximum) }, event.repeat);
        }}
      />
    </div>
  );
}
