import type { StartingPoint } from "../../generated/protocol";
import { Checkbox } from "../../ui/controls/Checkbox";
import { SelectField } from "../../ui/controls/SelectField";
import { type Data, recordOf, recordsOf, rowsAt, titleOf } from "../draft/data";
import type { DraftSession } from "../draft/session";
import { useDraft } from "../draft/useDraft";
import "./bench.css";

export type Start = Omit<StartingPoint, "seed">;

/** Where a player's journey begins. */
export function usualStart(draft: DraftSession): Start {
  const world = draft.world.value;
  const place = recordOf(world, ["location"], world.start) ?? recordsOf(world, "location")[0];
  return { location: String(place?.id ?? ""), entity: "", mature: false };
}

/** The record that was last open in the editor if it is a location, or else the usual start. */
export function lastOpened(draft: DraftSession): Start {
  const [list, at] = draft.where.record.value ?? [];
  const open = list === "locations" ? recordsOf(draft.world.value, "location")[Number(at)] : undefined;
  return { ...usualStart(draft), ...(open && { location: String(open.id) }) };
}

/** Where a trial begins, and as whom. */
export function StartFields({ start, onStart }: { start: Start; onStart: (start: Start) => void }) {
  const draft = useDraft();
  const world = draft.world.value;
  const option = (record: Data) => ({ value: String(record.id), label: titleOf(record) });
  const cast = recordsOf(world, "entity").filter(({ role }) => role !== "custom");
  const openings = [{ text: world.intro ?? "" }, ...rowsAt(world, ["openings"])].filter(({ text }) => text);
  return (
    <>
      <div class="bench-fields">
        <SelectField
          label="Location"
          value={start.location}
          options={recordsOf(world, "location").map(option)}
          onValue={(location) => onStart({ ...start, location })}
        />
        <SelectField
          label="Played as"
          value={start.entity}
          options={[{ value: "", label: "The default" }, ...cast.map(option)]}
          onValue={(entity) => onStart({ ...start, entity })}
        />
        {openings.length > 1 && start.location === usualStart(draft).location && (
          <SelectField
            label="Opening"
            value={String(start.opening ?? 0)}
            options={openings.map(({ name }: Data, at) => ({
              value: String(at),
              label: String(name || `Opening ${at + 1}`),
            }))}
            onValue={(opening) => onStart({ ...start, opening: Number(opening) })}
          />
        )}
      </div>
      {hasMature(world) && (
        <Checkbox
          label="Mature content"
          checked={start.mature}
          onValue={(mature) => onStart({ ...start, mature })}
        />
      )}
    </>
  );
}

function hasMature(data: unknown): boolean {
  if (typeof data !== "object" || data === null) return false;
  return (data as Data).mature === true || Object.values(data).some(hasMature);
}
