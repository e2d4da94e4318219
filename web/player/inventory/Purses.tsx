import type { MoneyView } from "../../generated/protocol";
import { GameIcon } from "../../ui/display/GameIcon";
import { Section } from "../../ui/display/Section";
import "./Purses.css";

/** A row for each currency. With `onOpen`, each kind of coin leads to its card. */
export function Purses({ money, onOpen }: { money: MoneyView[]; onOpen?: (handle: string) => void }) {
  return (
    <Section title="Money">
      <ul class="bare-list purses" aria-label="Money">
        {money.map(({ name, amount, coins, counts }) => (
          <li key={name} class="purse row">
            <GameIcon name="two-coins" />
            <span class="purse-amount grow" dir="auto">
              {onOpen && coins.length > 0
                ? coins.map((coin, at) => (
                    <button
                      key={coin.handle}
                      type="button"
                      aria-haspopup="dialog"
                      onClick={() => onOpen(coin.handle)}
                    >
                      {counts[at]}
                    </button>
                  ))
                : amount}
            </span>
            {money.length > 1 && !amount.endsWith(name) && <span class="muted">{name}</span>}
          </li>
        ))}
      </ul>
    </Section>
  );
}
