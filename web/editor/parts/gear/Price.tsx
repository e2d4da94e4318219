import { useState } from "preact/hooks";
import { run } from "../../../platform/engine/engine";
import { type Data, nameOf, recordOf, recordsOf, rowsAt } from "../../draft/data";
import { useDraft } from "../../draft/useDraft";
import type { FieldProps } from "../../forms/field";
import { Grouped } from "../../forms/Grouped";
import { NumberControl, parse } from "../../forms/NumberControls";
import { useAnswer } from "../useAnswer";
import "./Money.css";

interface Coin {
  name: string;
  worth: number;
}

/** An item's value or a ware's price: a box for each coin, or one number if its currency has no coins. */
export function Price(field: FieldProps) {
  const world = useDraft().world.value;
  const item = field.model === "Item" ? field.owner : recordOf(world, ["item"], field.owner.item);
  const coins = coinsFor(item ?? {}, world);
  return coins.length > 0 ? <CoinPrice {...field} coins={coins} /> : <NumberControl {...field} />;
}

function coinsFor(item: Data, world: Data): Coin[] {
  const currency = item.currency
    ? recordOf(world, ["currency"], item.currency)
    : recordsOf(world, "currency")[0];
  return rowsAt(currency, ["coins"])
    .filter((coin) => coin.item)
    .map((coin) => ({ name: nameOf(world, ["item"], coin.item), worth: Number(coin.worth ?? 1) }))
    .sort((one, other) => other.worth - one.worth);
}

/** Only the total is stored. What was typed shows until the focus leaves, and then the fewest coins do. */
function CoinPrice({ coins, ...field }: FieldProps & { coins: Coin[] }) {
  const total = typeof field.value === "number" ? field.value : null;
  const worths = coins.map(({ worth }) => worth);
  const question = `${total} in ${worths}`;
  const [typed, setTyped] = useState<{ texts: string[]; about: string; mistake?: string; left?: boolean }>();
  const { answer, failure } = useAnswer(
    async () => ({
      question,
      ...(await run({ type: "count_coins", total: total ?? 0, worths }, "coin_counts")),
    }),
    [question],
  );
  const counts = answer?.question === question ? answer.counts : undefined;
  const own = typed?.about === question && !(typed.left && counts) ? typed : undefined;
  const tidy = coins.map((_, at) =>
    String(counts?.[at] || (total === 0 && at === coins.length - 1 ? 0 : "")),
  );
  const texts = own?.texts ?? tidy;
  const { maximum = Infinity } = field.node;

  const enter = (at: number, text: string) => {
    const next = texts.map((old, other) => (other === at ? text : old));
    const numbers = next.map((one) => (one.trim() ? parse(one) : 0));
    const sum = coins.reduce((so, { worth }, one) => so + worth * (numbers[one] ?? 0), 0);
    const refuse = (mistake: string) => setTyped({ texts: next, about: question, mistake });
    if (!numbers.every((count) => Number.isInteger(count) && count >= 0)) return refuse("Enter whole coins.");
    if (sum > maximum) return refuse(`A price is at most ${maximum.toLocaleString("en")} in all.`);
    const meant = next.some((one) => one.trim()) ? sum : null;
    setTyped({ texts: next, about: `${meant} in ${worths}` });
    field.set(meant, { typing: true });
  };
  const blank = field.model === "Item" ? "Blank means no price." : "Blank means the item's own value.";
  return (
    <Grouped label={field.label} error={own?.mistake ?? failure ?? field.error}>
      <div
        class="cluster coin-price"
        onFocusOut={({ currentTarget, relatedTarget }) => {
          if (own && !own.mistake && !currentTarget.contains(relatedTarget as Node | null)) {
            setTyped({ ...own, left: true });
          }
        }}
      >
        {coins.map(({ name }, at) => (
          <label key={at} class="field-control">
            <input
              type="text"
              inputMode="numeric"
              autocomplete="off"
              placeholder={total === null ? "—" : "0"}
              value={texts[at]}
              // Until the coins are counted, typing in one box would lose the others.
              readOnly={Boolean(total) && !own && counts === undefined && !failure}
              onInput={(event) => enter(at, event.currentTarget.value)}
            />
            <span dir="auto">{name}</span>
          </label>
        ))}
      </div>
      <p class="field-note">
        {total === null ? blank : `${total.toLocaleString("en")} in all.`}
        {counts === null && " These coins cannot make that exactly."}
      </p>
    </Grouped>
  );
}
