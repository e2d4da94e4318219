import { NumberField } from "../../../ui/controls/NumberField";
import { type Data, nameOf, recordsOf, rowsAt } from "../../draft/data";
import { useDraft } from "../../draft/useDraft";
import { Control } from "../../forms/Control";
import { Grouped } from "../../forms/Grouped";
import { fieldsOf } from "../../forms/schema";

const LABEL = "Starting money";

/** Where a currency is a stat, players start with that stat's first value. */
export function StartingAmount({ stat }: { stat: unknown }) {
  const at = recordsOf(useDraft().world.value, "stat").findIndex(({ id }) => id === stat);
  return at < 0 ? null : <Control model="Stat" path={["stats", at]} name="start" label={LABEL} />;
}

/** Where it is coins, they are among every player's starting items. */
export function StartingCoins({ coins }: { coins: Data[] }) {
  const draft = useDraft();
  const world = draft.world.value;
  const items = coins.map(({ item }) => String(item ?? "")).filter(Boolean);
  if (items.length === 0) return null;
  const rows = rowsAt(world, ["player_items"]);
  const rowOf = (item: string) => rows.find((row) => row.item === item && !row.concealment);
  const give = (item: string, quantity = 0) => {
    const row = rowOf(item);
    const given = quantity > 0 ? [{ ...row, item, quantity }] : [];
    const next = row ? rows.flatMap((other) => (other === row ? given : [other])) : [...rows, ...given];
    void draft.set(["player_items"], next, { typing: true });
  };
  return (
    <Grouped label={LABEL} hint="Every player character begins with these coins.">
      <div class="form-grid">
        {items.map((item) => (
          <NumberField
            key={item}
            label={nameOf(world, ["item"], item)}
            value={rowOf(item) && Number(rowOf(item)?.quantity ?? 1)}
            onValue={(quantity) => give(item, quantity)}
            min={0}
            max={fieldsOf("Placement").quantity?.maximum ?? Infinity}
            placeholder="0"
            whole
          />
        ))}
      </div>
    </Grouped>
  );
}
