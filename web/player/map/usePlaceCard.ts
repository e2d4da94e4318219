import { useEffect, useState } from "preact/hooks";
import type { PlaceCard } from "../../generated/protocol";
import { messageOf } from "../../ui/overlays/toast";
import { usePlay } from "../play/usePlay";

export interface Lookup {
  card?: PlaceCard | null;
  problem?: string;
}

/** A place's card, asked for again after each turn. It is empty until the engine has answered. */
export function usePlaceCard(place: string | undefined): Lookup {
  const { view, playthrough } = usePlay();
  const [answer, setAnswer] = useState<{ place: string; lookup: Lookup }>();
  useEffect(() => {
    if (place === undefined) return;
    let wanted = true;
    playthrough.ask({ type: "place_card", place }, "place_card").then(
      ({ card }) => wanted && setAnswer({ place, lookup: { card } }),
      (error) => wanted && setAnswer({ place, lookup: { problem: messageOf(error) } }),
    );
    return () => {
      wanted = false;
    };
  }, [place, view]);
  return answer && answer.place === place ? answer.lookup : {};
}
