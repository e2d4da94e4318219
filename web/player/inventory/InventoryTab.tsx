import { Fragment, type VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { InventoryView, ItemView, SlotBox } from "../../generated/protocol";
import { mayType } from "../../platform/kiosk";
import { Button } from "../../ui/controls/Button";
import { TextField } from "../../ui/controls/TextField";
import { EmptyState } from "../../ui/display/EmptyState";
import { Section } from "../../ui/display/Section";
import { ContentsList } from "../panel/ContentsList";
import { ChoiceButton } from "../play/ChoiceButton";
import { usePlay } from "../play/usePlay";
import { BodyFigure } from "./BodyFigure";
import { ItemCard } from "./ItemCard";
import { ItemRow } from "./ItemRow";
import { Purses } from "./Purses";
import { QuickButton } from "./QuickButton";
import { RunningEffects } from "./RunningEffects";
import { SlotPicker } from "./SlotPicker";
import { TradeCounter } from "./TradeCounter";
import "./InventoryTab.css";

/** A longer list gets a box to search it. */
const SHORT_LIST = 12;

/** What is carried, worn and within reach. Opened with a trader's name as its detail, it shows their wares. */
export function InventoryTab() {
  const { view, tab } = usePlay();
  const [trading, setTrading] = useState(tab.detail);
  const [left, setLeft] = useState<string>();
  useEffect(() => setTrading(tab.detail), [tab]);
  const { inventory } = view;
  const trader = inventory?.traders.find(({ name }) => name === trading);
  // Coming back to a shop must not open its counter unasked.
  useEffect(() => void (trader || setTrading(undefined)), [trader]);
  if (!inventory) return null;
  const leave = () => {
    setLeft(trading);
    setTrading(undefined);
  };
  if (trader) return <TradeCounter trader={trader} inventory={inventory} onLeave={leave} />;
  return <Belongings inventory={inventory} left={left} onTrade={setTrading} />;
}

function withContents(items: ItemView[]): ItemView[] {
  return items.flatMap((item) => [item, ...withContents(item.contents ?? [])]);
}

interface Props {
  inventory: InventoryView;
  /** The trader whose counter was just left, and whose button gets the focus back. */
  left: string | undefined;
  onTrade: (name: string) => void;
}

function Belongings({ inventory, left, onTrade }: Props) {
  const wayBack = useRef<HTMLButtonElement>(null);
  useEffect(() => wayBack.current?.focus(), []);
  const { title, owner, figure, hint, items, money, running, here, take_all, traders } = inventory;
  const [opened, setOpened] = useState("");
  const [filling, setFilling] = useState<SlotBox>();
  const [sought, setSought] = useState("");
  const held = [...items, ...money.flatMap(({ coins }) => coins)];
  const card = withContents([...held, ...here]).find(({ handle }) => handle === opened);
  const searchable = mayType() && items.length > SHORT_LIST;
  const wanted = searchable ? sought.trim().toLowerCase() : "";
  const shown = items.filter((item) =>
    withContents([item]).some((one) =>
      `${one.name} ${one.state} ${one.rarity}`.toLowerCase().includes(wanted),
    ),
  );
  const row = (item: ItemView, lying: boolean): VNode => (
    <Fragment key={item.handle}>
      <ItemRow item={item} note={item.equip[0]?.obstacle} onOpen={() => setOpened(item.handle)}>
        <QuickButton item={item} lying={lying} />
      </ItemRow>
      {item.contents && item.contents.length > 0 && (
        <li>
          <ContentsList name={item.name} holds={item.holds}>
            {item.contents.map((inner) => row(inner, true))}
          </ContentsList>
        </li>
      )}
    </Fragment>
  );
  const rows = (list: ItemView[], lying: boolean) => (
    <ul class="bare-list">{list.map((item) => row(item, lying))}</ul>
  );

  return (
    <div class="inventory">
      {traders.length > 0 && (
        <div class="cluster inventory-traders">
          {traders.map(({ name }) => (
            <Button
              key={name}
              ref={name === left ? wayBack : null}
              size="small"
              icon="coins"
              onClick={() => onTrade(name)}
            >
              Trade with {name}
            </Button>
          ))}
        </div>
      )}
      {figure && (
        <BodyFigure
          figure={figure}
          items={held}
          onBox={(box) => (box.item ? setOpened(box.item) : setFilling(box))}
        />
      )}
      {hint && <p class="muted inventory-hint">{hint}</p>}
      {running.length > 0 && <RunningEffects effects={running} />}
      {money.length > 0 && <Purses money={money} onOpen={setOpened} />}
      <Section title={owner ? `${title}: ${owner}` : title}>
        {searchable && <TextField label="Find an item" kind="search" value={sought} onValue={setSought} />}
        {items.length === 0 ? (
          <EmptyState icon="bag" title="Nothing carried yet">
            What you pick up, buy or are given is kept here.
          </EmptyState>
        ) : (
          rows(shown, false)
        )}
        {items.length > 0 && shown.length === 0 && (
          <p class="muted inventory-hint">Nothing you carry is called that.</p>
        )}
      </Section>
      {here.length > 0 && (
        <Section
          title="Lying here"
          aside={take_all && <ChoiceButton choice={take_all} variant="quiet" stay />}
        >
          {rows(here, true)}
        </Section>
      )}
      {card && <ItemCard item={card} lying={!held.includes(card)} onClose={() => setOpened("")} />}
      {filling && <SlotPicker box={filling} items={held} onClose={() => setFilling(undefined)} />}
    </div>
  );
}
