import { useEffect, useRef, useState } from "preact/hooks";
import type { InventoryView, TraderView } from "../../generated/protocol";
import { IconButton } from "../../ui/controls/IconButton";
import { Segmented } from "../../ui/controls/Segmented";
import { EmptyState } from "../../ui/display/EmptyState";
import { Portrait } from "../../ui/display/Portrait";
import { DealRow } from "./DealRow";
import { Purses } from "./Purses";
import "./TradeCounter.css";

const SIDES = [
  { value: "Buy", label: "Buy" },
  { value: "Sell", label: "Sell" },
] as const;

interface Props {
  trader: TraderView;
  inventory: InventoryView;
  onLeave: () => void;
}

/** Buying from one trader and selling to them, with the player's money in view. */
export function TradeCounter({ trader, inventory: { items, money }, onLeave }: Props) {
  const [side, setSide] = useState<"Buy" | "Sell">("Buy");
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const deals = side === "Buy" ? trader.sells : trader.buys;
  return (
    <div class="inventory">
      <div class="trade-head row">
        <IconButton icon="back" label="Stop trading" onClick={onLeave} />
        <Portrait asset={trader.picture?.asset} name={trader.name} />
        <h2 ref={heading} tabIndex={-1} dir="auto">
          <span class="eyebrow">Trading with </span>
          {trader.name}
        </h2>
      </div>
      <div class="trade-till">
        {money.length > 0 && <Purses money={money} />}
        <Segmented label="Buy or sell" value={side} options={SIDES} onValue={setSide} />
      </div>
      {deals.length === 0 ? (
        <EmptyState icon="coins" title={side === "Buy" ? "Nothing for sale" : "Nothing to sell"}>
          {side === "Buy"
            ? "Come back later, or see what they would buy."
            : "Traders buy what has a price, is identified and is not bound to you."}
        </EmptyState>
      ) : (
        <ul class="bare-list" aria-label={side === "Buy" ? "For sale" : "Yours to sell"}>
          {deals.map((deal) => {
            const item = [...trader.wares, ...items].find(({ handle }) => handle === deal.item);
            return item && <DealRow key={`${side}/${deal.item}`} deal={deal} item={item} verb={side} />;
          })}
        </ul>
      )}
    </div>
  );
}
