import { useState } from "preact/hooks";
import type { Choice, ItemButton, ItemView } from "../../generated/protocol";
import { Button } from "../../ui/controls/Button";
import { Picture } from "../../ui/display/Picture";
import { Section } from "../../ui/display/Section";
import { Dialog } from "../../ui/overlays/Dialog";
import { ChoiceButton } from "../play/ChoiceButton";
import { usePlay } from "../play/usePlay";
import { counted } from "./counted";
import { ItemFacts } from "./ItemFacts";
import { ItemMarks } from "./ItemMarks";
import { ItemTile } from "./ItemTile";
import { QuantityStepper } from "./QuantityStepper";
import { isUneventful } from "./uneventful";
import "./ItemCard.css";

/** All that is known of an item, and all that can be done with it. Doing any of it puts the card away. */
export function ItemCard({
  item,
  lying = false,
  onClose,
}: {
  item: ItemView;
  lying?: boolean;
  onClose: () => void;
}) {
  const { view, act, busy, openTab } = usePlay();
  const [quantity, setQuantity] = useState(lying ? item.quantity : 1);
  const uneventful = isUneventful(view, item);
  const { picture, equip, unequip, use, moves, actions, page, handling = [] } = item;
  const main = [...handling, use, ...equip, unequip].filter(
    (button): button is ItemButton => button !== null,
  );
  const notes = new Set([
    ...main.map(({ obstacle }) => obstacle),
    ...equip.map(({ text, replaces, obstacle }) =>
      replaces && !obstacle ? `${equip.length > 1 ? text : "Equipping it"} takes off ${replaces}.` : "",
    ),
  ]);
  notes.delete("");
  const facts = [
    ...(item.state ? [{ label: "State", text: item.state }] : []),
    ...(item.quantity > 1 ? [{ label: "Quantity", text: String(item.quantity) }] : []),
    ...(item.contents
      ? [
          {
            label: item.holds === "on" ? "On it" : "In it",
            text: item.contents.map(({ name }) => name).join(", ") || "Nothing",
          },
        ]
      : []),
    ...item.facts,
  ];

  const button = (
    { text, obstacle }: Omit<ItemButton, "choice">,
    choice: Choice,
    stay: boolean,
    primary = false,
  ) => {
    const barred = busy || obstacle !== "";
    const play = () => {
      if (barred) return;
      act(choice, { stay: stay && uneventful });
      onClose();
    };
    return (
      <ChoiceButton
        key={choice.label}
        choice={choice}
        size="medium"
        variant={primary && !obstacle ? "primary" : "plain"}
        aria-disabled={barred}
        onClick={play}
      >
        <span dir="auto">{text}</span>
      </ChoiceButton>
    );
  };

  return (
    <Dialog title={item.name} onClose={onClose}>
      <div class="item-card" data-tier={item.tier}>
        {picture && (
          <div class="item-card-picture centred">
            <Picture asset={picture.asset} alt={picture.alt || item.name} />
          </div>
        )}
        <div class="item-card-head row">
          {!picture && item.icon && <ItemTile item={item} />}
          <div>
            <ItemMarks item={item} />
            {item.description && <p dir="auto">{item.description}</p>}
            {item.worth && <p class="item-card-worth small-note">Worth {item.worth}</p>}
          </div>
        </div>
        <ItemFacts
          class="item-card-facts"
          facts={facts}
          lines={{ "On checks": item.bonuses, Effects: item.effects }}
        />
        {main.length + actions.length > 0 && (
          <div class="cluster item-card-buttons">
            {main.map((one, index) => button(one, one.choice, one !== use, index === 0 && one !== unequip))}
            {actions.map((choice) => button({ text: choice.label, obstacle: "" }, choice, false))}
          </div>
        )}
        {[...notes].map((note) => (
          <p key={note} class="muted item-card-note" dir="auto">
            {note}
          </p>
        ))}
        {moves.length > 0 && (
          <Section
            title={lying ? "Pick it up" : "Part with it"}
            aside={
              item.quantity > 1 && (
                <QuantityStepper value={quantity} most={item.quantity} onValue={setQuantity} />
              )
            }
          >
            <div class="cluster item-card-moves">
              {moves.map((move) => button(move, counted(move, quantity), true))}
            </div>
          </Section>
        )}
        {page && view.codex && (
          <Button
            variant="quiet"
            size="small"
            icon="book"
            class="item-card-codex"
            onClick={() => openTab("codex", page)}
          >
            Read in the Codex
          </Button>
        )}
      </div>
    </Dialog>
  );
}
