import { useId, useState } from "preact/hooks";
import { setting } from "../../../platform/storage/settings";
import { ARROWS } from "../../../player/map/geometry";
import { Button } from "../../../ui/controls/Button";
import { Checkbox } from "../../../ui/controls/Checkbox";
import { Field } from "../../../ui/controls/Field";
import { IconButton } from "../../../ui/controls/IconButton";
import { keyOf, nameOf } from "../../draft/data";
import { useDraft } from "../../draft/useDraft";
import { Control } from "../../forms/Control";
import type { FieldProps } from "../../forms/field";
import { Grouped } from "../../forms/Grouped";
import { Problems } from "../../forms/Problems";
import { RefPicker } from "../../forms/RefPicker";
import { Grip } from "../../lists/Grip";
import { FAR_CORNER, shifted, WHOLE } from "./boxes";
import { FigureCanvas, type Selection } from "./FigureCanvas";
import { useFigure } from "./useFigure";
import "./BodyLayout.css";

/** The author's own, and no part of any world. */
const layoutSettings = setting("body-layout", () => ({ snap: false }));
const SLOT = { kinds: ["slot"], words: [], lenient: false };

/** A Body's slots, as rows beside its figure. */
export function BodyLayout(field: FieldProps) {
  const draft = useDraft();
  const help = useId();
  const figure = useFigure(field);
  const { rows, units } = figure;
  const { snap } = layoutSettings.current.value;
  const [selection, select] = useState<Selection>();
  const selected = units.find(({ key }) => key === selection?.key);

  const cycle = (row: number) => {
    const own = units.filter((unit) => unit.row === row);
    const next = own[(own.findIndex(({ key }) => key === selected?.key) + 1) % own.length];
    if (next) select({ key: next.key, raised: true });
  };
  const nudge = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (!arrow || !selected || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { box } = shifted(selected.box, event.shiftKey ? FAR_CORNER : WHOLE, arrow);
    figure.change({ key: selected.key, box }, event.repeat);
  };
  // A name that is no slot yet is made one, and put on this Body, in one step.
  const make = (name: string) =>
    draft.apply([
      { op: "add", path: field.path },
      { op: "add", path: ["slots"], name, link: [...field.path, rows.length, "slot"] },
    ]);
  return (
    <Grouped {...field} hint={undefined} error={figure.failure ?? field.error}>
      <div class="body-layout">
        <div class="body-layout-side">
          <FigureCanvas
            {...{ figure, snap, selection, help }}
            onSelect={(key) => select((old) => (old?.key === key ? old : { key, raised: false }))}
            onKeyDown={nudge}
          />
          <div class="cluster body-layout-tools">
            <Checkbox
              label="Snap to Others"
              checked={snap}
              onValue={(on) => layoutSettings.change({ snap: on })}
            />
            <Button
              size="small"
              variant="quiet"
              icon="refresh"
              disabled={!figure.placed}
              onClick={figure.reset}
            >
              Arrange for me
            </Button>
          </div>
          <p id={help} class="field-note">
            Drag a box or its corners, or use the arrow keys, with Shift to resize.
            {snap && " Hold Alt to drag without snapping."}
          </p>
          <p class="visually-hidden" role="status">
            {selected &&
              `${selected.name}: at ${selected.box.x}, ${selected.box.y}; ${selected.box.width} by ${selected.box.height}`}
          </p>
        </div>
        <div class="row-list">
          {rows.length > 0 && (
            <ul class="bare-list">
              {rows.map((row, at) => {
                const path = [...field.path, at];
                const name = nameOf(draft.world.value, ["slot"], row.slot) || "No slot";
                const current = selected?.row === at;
                const own = units.filter((unit) => unit.row === at);
                return (
                  <li
                    key={at}
                    class="row-card slot-row"
                    aria-label={name}
                    aria-current={current}
                    data-path={keyOf(path)}
                  >
                    <div class="row-head">
                      <Grip path={path} count={rows.length} name={name} />
                      <div class="row-fields row grow">
                        <button
                          type="button"
                          class="slot-row-name grow"
                          aria-label={`Find ${name}`}
                          title="Find its box. Again for the next."
                          onClick={() => cycle(at)}
                          onKeyDown={(event) => current && nudge(event)}
                        >
                          <span dir="auto">{name}</span>
                          {current && own.length > 1 && (
                            <small>
                              {own.indexOf(selected) + 1} of {own.length}
                            </small>
                          )}
                        </button>
                        <Control model="BodySlot" path={path} name="capacity" inline />
                      </div>
                      <IconButton
                        size="small"
                        icon="close"
                        label={`Remove ${name}`}
                        onClick={() => draft.apply({ op: "remove", path })}
                      />
                    </div>
                    <Problems
                      paths={[path, ...["slot", "capacity", "boxes"].map((inner) => [...path, inner])]}
                    />
                  </li>
                );
              })}
            </ul>
          )}
          <RefPicker
            aria-label="Add Slot"
            placeholder="Add Slot…"
            reference={SLOT}
            value=""
            offers={({ id }) => !rows.some((row) => row.slot === id)}
            onValue={(slot) => draft.apply({ op: "add", path: field.path, value: { slot } })}
            make={make}
          />
        </div>
      </div>
    </Grouped>
  );
}

/** How strongly a custom figure shows. */
export function Opacity(field: FieldProps) {
  const [sliding, setSliding] = useState(false);
  const draft = useDraft();
  return (
    <Field
      {...field}
      hint={undefined}
      aside={<span class="control-counter fine-print">{String(field.value)}%</span>}
    >
      {({ id }) => (
        <input
          id={id}
          class="opacity-slider"
          type="range"
          min={0}
          max={100}
          value={Number(field.value)}
          onInput={({ currentTarget }) => {
            void draft.apply(
              { op: "set", path: field.path, value: currentTarget.valueAsNumber },
              { merge: sliding },
            );
            setSliding(true);
          }}
          onChange={() => setSliding(false)}
        />
      )}
    </Field>
  );
}
