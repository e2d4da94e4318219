import { useState } from "preact/hooks";
import type { SightView } from "../../generated/protocol";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/display/Icon";
import { Portrait } from "../../ui/display/Portrait";
import { ChoiceButton } from "../play/ChoiceButton";
import { usePlay } from "../play/usePlay";
import { ContentsList } from "./ContentsList";
import "./SightRow.css";

/** Somebody or something in the scene. It unfolds to show what can be done about it. */
export function SightRow({ sight, portrait }: { sight: SightView; portrait: boolean }) {
  const [open, setOpen] = useState(false);
  const { name, note, picture, choices, contents, holds } = sight;
  const { view, openTab } = usePlay();
  const trades = view.inventory?.traders.some((trader) => trader.name === name);
  return (
    <li class="sight">
      <button
        type="button"
        class="sight-head row"
        aria-expanded={open}
        disabled={choices.length === 0}
        onClick={() => setOpen(!open)}
      >
        {portrait && <Portrait asset={picture?.asset} name={name} />}
        <span class="sight-name grow" dir="auto">
          {name} {note && <span class="muted">{note}</span>}
        </span>
        {choices.length > 0 && <Icon name={open ? "up" : "down"} />}
      </button>
      {open && (
        <div class="cluster sight-choices">
          {choices.map((choice) => (
            <ChoiceButton key={choice.label} choice={choice} />
          ))}
          {trades && (
            <Button size="small" icon="coins" onClick={() => openTab("inventory", name)}>
              Trade
            </Button>
          )}
        </div>
      )}
      {contents && contents.length > 0 && (
        <ContentsList name={name} holds={holds}>
          {contents.map((inner, index) => (
            <SightRow key={`${inner.name}/${index}`} sight={inner} portrait={inner.picture !== null} />
          ))}
        </ContentsList>
      )}
    </li>
  );
}
