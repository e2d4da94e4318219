import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { CardButton } from "../../../ui/controls/CardButton";
import { Icon } from "../../../ui/display/Icon";
import { Dialog } from "../../../ui/overlays/Dialog";
import { rowsAt, startsWith, valueAt } from "../../draft/data";
import { useDraft } from "../../draft/useDraft";
import type { FieldProps } from "../../forms/field";
import { Grouped } from "../../forms/Grouped";
import { BonusRow, firstPlace, TIMINGS, type Timing, timingOf } from "./BonusRow";
import "./Bonuses.css";

/** An item's bonuses. One row is open at a time. */
export function Bonuses(field: FieldProps) {
  const { path, node } = field;
  const draft = useDraft();
  const world = draft.world.value;
  const rows = rowsAt(field.value, []);
  const [picking, setPicking] = useState(false);
  // A bonus whose situation is still blank is stored like one that always counts, so the choice is kept here.
  const [open, setOpen] = useState<{ at: number; timing: Timing }>();
  const target = draft.where.target.value;
  useLayoutEffect(() => {
    const at = startsWith(target, path) ? target?.[path.length] : undefined;
    if (typeof at === "number" && at !== open?.at) setOpen({ at, timing: timingOf(rows[at] ?? {}) });
  }, [target]);

  const add = async (timing: Timing) => {
    setPicking(false);
    const value = timing === "place" ? { place: firstPlace(world) } : {};
    const added = await draft.apply({ op: "add", path, value });
    if (!added) return;
    setOpen({ at: Number(added.path.at(-1)), timing });
    draft.where.reveal([...added.path, "skill"]);
  };
  const inactive = rows.length > 0 && (valueAt(world, ["dice", "system"]) ?? "none") === "none";
  const most = node.maxItems ?? Infinity;
  return (
    <Grouped {...field}>
      <div class="row-list bonuses">
        {rows.length > 0 && (
          <ul class="bare-list">
            {rows.map((bonus, at) => (
              <BonusRow
                key={at}
                {...{ bonus, inactive }}
                path={[...path, at]}
                count={rows.length}
                open={open?.at === at ? open.timing : undefined}
                onOpen={(timing) => setOpen(timing && { at, timing })}
                onMoved={(to) =>
                  setOpen(open?.at === at && to !== undefined ? { ...open, at: to } : undefined)
                }
              />
            ))}
          </ul>
        )}
        <div class="cluster">
          <Button size="small" icon="plus" disabled={rows.length >= most} onClick={() => setPicking(true)}>
            Add a bonus
          </Button>
          {rows.length >= most && <span class="field-note">An item can have {most}.</span>}
          {inactive && (
            <Button size="small" variant="quiet" icon="dice" onClick={() => draft.goTo(["dice", "system"])}>
              Open Dice
            </Button>
          )}
        </div>
        {/* The draft's check says this too, but only while the draft has no errors. */}
        {inactive && draft.problemsAt(path).length === 0 && (
          <p class="field-note control-warning">Bonuses are inactive until the world has dice.</p>
        )}
      </div>
      {picking && (
        <Dialog title="When does it count?" onClose={() => setPicking(false)}>
          <div class="bonus-choices">
            {Object.entries(TIMINGS).map(([timing, { label, icon, about }]) => (
              <CardButton
                key={timing}
                class="bonus-choice"
                label={label}
                aria-describedby={`bonus-${timing}`}
                disabled={timing === "place" && !firstPlace(world)}
                onClick={() => add(timing as Timing)}
              >
                <Icon name={icon} />
                <strong>{label}</strong>
                <span id={`bonus-${timing}`} class="muted">
                  {about}
                </span>
              </CardButton>
            ))}
          </div>
        </Dialog>
      )}
    </Grouped>
  );
}
