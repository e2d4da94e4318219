import { useState } from "preact/hooks";
import { setting } from "../../platform/storage/settings";
import { IconButton } from "../../ui/controls/IconButton";
import { Segmented } from "../../ui/controls/Segmented";
import { Dialog } from "../../ui/overlays/Dialog";
import { narrow } from "../../ui/theme/appearance";
import { usePlay } from "../play/usePlay";
import { Chart } from "./Chart";
import { PlaceDetails } from "./PlaceDetails";
import { PlaceList } from "./PlaceList";
import { usePlaceCard } from "./usePlaceCard";
import "./Atlas.css";

const FORMS = [
  { value: "chart", label: "Chart" },
  { value: "list", label: "List" },
] as const;

const preference = setting<{ form: "chart" | "list" }>("map", () => ({ form: "chart" }));

/** The map, as a chart or a list, with the card of the place that was picked. Enlarged, it is in a dialog. */
export function Atlas({ onShrink }: { onShrink?: () => void }) {
  const { map, party } = usePlay().view;
  const [picked, pick] = useState<string>();
  const [enlarged, enlarge] = useState(false);
  // Undoing a turn can take the picked place off the map.
  const place = map?.places.find(({ id }) => id === picked);
  const lookup = usePlaceCard(place?.id);
  if (!map) return null;
  const { form } = preference.current.value;
  const onSelect = (id: string) => pick(id === picked ? undefined : id);
  return (
    <div class="atlas column">
      <div class="atlas-bar row">
        <Segmented
          label="Show the map as"
          value={form}
          options={FORMS}
          onValue={(value) => preference.change({ form: value })}
        />
        {!onShrink && !narrow.value && (
          <IconButton size="small" icon="expand" label="Enlarge the map" onClick={() => enlarge(true)} />
        )}
      </div>
      {form === "chart" ? (
        <Chart
          map={map}
          leader={party.find(({ active }) => active)}
          selected={place?.id}
          route={lookup.card?.route}
          onSelect={onSelect}
        />
      ) : (
        <PlaceList map={map} selected={place?.id} onSelect={onSelect} />
      )}
      {place && (
        <PlaceDetails
          key={place.id}
          place={place}
          {...lookup}
          onClose={() => pick(undefined)}
          onTravel={() => onShrink?.()}
        />
      )}
      {enlarged && (
        <Dialog title="Map" onClose={() => enlarge(false)}>
          <Atlas onShrink={() => enlarge(false)} />
        </Dialog>
      )}
    </div>
  );
}
