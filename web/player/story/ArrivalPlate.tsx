import type { PassageView } from "../../generated/protocol";
import { useLanguageOf } from "../../ui/writing/language";
import { Cover } from "../Cover";
import { Scenery } from "../scenery/Scenery";
import "./ArrivalPlate.css";

/** Opens the passage in which the party reaches a place, as a plate opens a chapter. */
export function ArrivalPlate({ arrival }: { arrival: NonNullable<PassageView["arrival"]> }) {
  return (
    <div class={arrival.picture || arrival.scenery ? "arrival arrival-plate" : "arrival"}>
      {arrival.picture && <Cover asset={arrival.picture} />}
      {arrival.scenery && (
        <div class="cover">
          <Scenery scenery={arrival.scenery} />
        </div>
      )}
      <h3 dir="auto" lang={useLanguageOf(arrival.name)}>
        {arrival.name}
      </h3>
    </div>
  );
}
