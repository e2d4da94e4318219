import { useId } from "preact/hooks";
import type { BoostOffer } from "../../generated/protocol";
import { CardButton } from "../../ui/controls/CardButton";
import { Icon, type IconName } from "../../ui/display/Icon";
import { signed } from "./numbers";
import { exactly } from "./wording";
import "./BoostButton.css";

const ICONS: Record<BoostOffer["kind"], IconName> = { reroll: "refresh", sure: "spark", bonus: "plus" };

interface Props {
  boost: BoostOffer;
  waiting: boolean;
  onSpend: (event: MouseEvent) => void;
}

/** A boost on offer: what it does, what it costs and the odds with it. Pressing it spends it and rolls. */
export function BoostButton({ boost, waiting, onSpend }: Props) {
  const id = useId();
  const does = {
    reroll: "Reroll, keeping the better",
    sure: "Succeed for sure",
    bonus: `Roll with ${signed(boost.amount)}`,
  }[boost.kind];
  return (
    <CardButton
      class="button button-plain boost"
      label={boost.name}
      aria-describedby={`${id}-terms ${id}-odds`}
      aria-disabled={waiting}
      onClick={onSpend}
    >
      <Icon name={ICONS[boost.kind]} />
      <span class="boost-text grow column">
        <strong dir="auto">{boost.name}</strong>{" "}
        <span class="small-note" id={`${id}-terms`}>
          {does}
          {boost.cost && (
            <>
              {" · "}
              <b dir="auto">{boost.cost}</b>
            </>
          )}{" "}
          {boost.description && <em dir="auto">{boost.description}</em>}
        </span>
      </span>
      <span id={`${id}-odds`} class="boost-odds" title={exactly(boost.odds)}>
        {boost.odds.percent}%<span class="visually-hidden"> to succeed</span>
      </span>
    </CardButton>
  );
}
