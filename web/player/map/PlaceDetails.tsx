import { useEffect, useRef } from "preact/hooks";
import type { MapPlace } from "../../generated/protocol";
import { IconButton } from "../../ui/controls/IconButton";
import { duration } from "../../ui/display/duration";
import { Notice } from "../../ui/display/Notice";
import { Picture } from "../../ui/display/Picture";
import { RichText } from "../../ui/display/RichText";
import { Section } from "../../ui/display/Section";
import { CorrectButton } from "../corrections/CorrectButton";
import { EngineProgress } from "../EngineProgress";
import { ChoiceButton } from "../play/ChoiceButton";
import { usePlay } from "../play/usePlay";
import { Scenery } from "../scenery/Scenery";
import type { Lookup } from "./usePlaceCard";
import "./PlaceDetails.css";

interface Props extends Lookup {
  place: MapPlace;
  onClose: () => void;
  onTravel: () => void;
}

/** A place's card. It takes the focus when it opens, and gives it back when it closes. */
export function PlaceDetails({ place, card, problem, onClose, onTravel }: Props) {
  const { view, act, busy } = usePlay();
  const heading = useRef<HTMLHeadingElement>(null);
  const opener = useRef(document.activeElement);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const close = () => {
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    onClose();
  };
  const facts = [
    place.id === view.map?.here && "You are here",
    !place.visited && "Unexplored",
    card?.within && `In ${card.within.replace(/^The /, "the ")}`,
    card?.minutes && `${duration(card.minutes)} away`,
  ];
  const go = card?.go;
  return (
    <section
      class="place-details column raised"
      aria-label={place.name}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        // On a phone, Escape would also close the sheet that this is in.
        event.preventDefault();
        close();
      }}
    >
      <div class="place-details-head">
        <div>
          <h2 ref={heading} tabIndex={-1} dir="auto">
            {place.name}
          </h2>
          <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <CorrectButton addition={card?.addition} name={place.name} compact />
        <IconButton size="small" icon="close" label="Close the card" onClick={close} />
      </div>
      {(!card || place.visited) && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls must be reachable by keyboard
        <div class="place-details-body" tabIndex={0}>
          {problem && <Notice tone="bad">{problem}</Notice>}
          {card === undefined && !problem && <EngineProgress label="Finding the page…" />}
          {card?.picture && <Picture asset={card.picture.asset} alt={card.picture.alt} />}
          {card?.scenery && <Scenery scenery={card.scenery} />}
          {card?.description && <RichText html={card.description} />}
          {card?.lore && (
            <Section title="Lore">
              <RichText html={card.lore} />
            </Section>
          )}
        </div>
      )}
      {card?.hindrance && (
        <p class="place-hindrance" dir="auto">
          {card.hindrance}
        </p>
      )}
      {go && (
        <ChoiceButton
          choice={go}
          size="medium"
          variant={card.hindrance ? "plain" : "primary"}
          onClick={() => {
            if (busy) return;
            close();
            onTravel();
            act(go);
          }}
        />
      )}
    </section>
  );
}
