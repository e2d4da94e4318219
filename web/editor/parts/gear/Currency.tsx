import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { Segmented } from "../../../ui/controls/Segmented";
import { keyOf, nameOf, rowsAt } from "../../draft/data";
import { useDraft } from "../../draft/useDraft";
import { Control } from "../../forms/Control";
import type { FieldProps } from "../../forms/field";
import { Grouped } from "../../forms/Grouped";
import { Problems } from "../../forms/Problems";
import { ReferenceControl } from "../../forms/ReferenceControls";
import { RowButtons } from "./RowButtons";
import { StartingAmount, StartingCoins } from "./StartingMoney";
import "./Money.css";

const TYPES = [
  { value: "coins", label: "Coin Items", about: "The money is coins, each of them a stackable item." },
  { value: "stat", label: "Stat", about: "The money is a number on a stat." },
  { value: "name", label: "Name Only", about: "Prices are told in it, but nothing counts it." },
] as const;

/** A currency's type, which follows from whether it has a stat or coins, and its stat. */
export function CurrencyType(field: FieldProps) {
  const draft = useDraft();
  const [wantsStat, setWantsStat] = useState(false);
  const coins = [...field.path.slice(0, -1), "coins"];
  const type = rowsAt(field.owner, ["coins"]).length ? "coins" : field.value || wantsStat ? "stat" : "name";
  const choose = (next: typeof type) => {
    setWantsStat(next === "stat");
    const unset = [coins, field.path].map((path) => ({ op: "set", path, value: null }) as const);
    void draft.apply(next === "coins" ? { op: "add", path: coins } : unset);
  };
  return (
    <div class="form">
      <div class="field column">
        <Segmented label="Type" value={type} options={TYPES} onValue={choose} />
        <p class="field-note">{TYPES.find(({ value }) => value === type)?.about}</p>
      </div>
      {type === "stat" && <ReferenceControl {...field} />}
      {type === "stat" && <StartingAmount stat={field.value} />}
    </div>
  );
}

export function Coins(field: FieldProps) {
  const draft = useDraft();
  const coins = rowsAt(field.value, []);
  if (coins.length === 0) return null;
  const add = async () => {
    const added = await draft.apply({ op: "add", path: field.path });
    if (added) draft.where.reveal(added.path);
  };
  return (
    <div class="form">
      <Grouped {...field} hint="Each is worth so many of the smallest. Players read them largest first.">
        <div class="row-list">
          <ul class="bare-list">
            {coins.map((coin, at) => {
              const path = [...field.path, at];
              const name = nameOf(draft.world.value, ["item"], coin.item) || `coin ${at + 1}`;
              return (
                <li key={at} class="row-card coin-row" aria-label={name} data-path={keyOf(path)}>
                  <div class="row-head">
                    <div class="row-fields row grow">
                      <Control model="Coin" path={path} name="item" inline />
                      <Control model="Coin" path={path} name="worth" inline />
                    </div>
                    <RowButtons path={path} count={coins.length} name={name} />
                  </div>
                  <Problems paths={[path, [...path, "item"], [...path, "worth"]]} />
                </li>
              );
            })}
          </ul>
          <Button size="small" icon="plus" onClick={add}>
            Add coin
          </Button>
        </div>
      </Grouped>
      <StartingCoins coins={coins} />
    </div>
  );
}
