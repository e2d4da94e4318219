import { useState } from "preact/hooks";
import type { ItemView, TradeDeal } from "../../generated/protocol";
import { ChoiceButton } from "../play/ChoiceButton";
import { usePlay } from "../play/usePlay";
import { ItemCard } from "./ItemCard";
import { ItemRow } from "./ItemRow";
import "./DealRow.css";

/** One thing to buy or sell: its price for so many, and why not if it cannot be. */
export function DealRow({ deal, item, verb }: { deal: TradeDeal; item: ItemView; verb: string }) {
  const { act, busy } = usePlay();
  const [wanted, setWanted] = useState(1);
  const [open, setOpen] = useState(false);
  const { lots, obstacle, note, haggle } = deal;
  const lot = lots.find(({ quantity }) => quantity === wanted) ?? lots[0];
  if (!lot) return null;
  const barred = busy || obstacle !== "";
  const strike = () => {
    if (barred) return;
    act(lot.choice, { stay: true });
    setWanted(1);
  };
  const price = (
    <>
      <span class="deal-price" data-tone={obstacle ? "bad" : "warn"} dir="auto">
        {lot.price}{" "}
      </span>
      {[note, obstacle].filter(Boolean).join(" ")}
    </>
  );
  return (
    <ItemRow item={item} note={price} onOpen={() => setOpen(true)}>
      <div class="deal-buttons column">
        <div class="row">
          {(lots.length > 1 || lot.quantity > 1) && (
            <select
              class="deal-lot"
              aria-label={`How many: ${item.name}`}
              value={lot.quantity}
              onChange={(event) => setWanted(Number(event.currentTarget.value))}
            >
              {lots.map(({ quantity }) => (
                <option key={quantity} value={quantity}>
                  ×{quantity}
                </option>
              ))}
            </select>
          )}
          <ChoiceButton
            choice={lot.choice}
            aria-label={lot.choice.label}
            aria-disabled={barred}
            onClick={strike}
          >
            {verb}
          </ChoiceButton>
        </div>
        {haggle && (
          <ChoiceButton
            choice={{ ...haggle, check: "" }}
            class="deal-haggle"
            variant="quiet"
            title={haggle.check}
          >
            Haggle<span class="visually-hidden">{haggle.label.replace(/^Haggle/, "")}</span>
          </ChoiceButton>
        )}
      </div>
      {open && <ItemCard item={item} onClose={() => setOpen(false)} />}
    </ItemRow>
  );
}
