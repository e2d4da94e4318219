import { useEffect, useState } from "preact/hooks";
import type { Point } from "../../../player/map/geometry";
import { Button } from "../../../ui/controls/Button";
import { Notice } from "../../../ui/display/Notice";
import { titleOf } from "../../draft/data";
import { useDraft } from "../../draft/useDraft";
import { MapCanvas } from "./MapCanvas";
import { PlacePanel } from "./PlacePanel";
import { useDraftMap } from "./useDraftMap";
import "./MapPage.css";

/** Every location on one chart, beside the one that is selected. */
export function MapPage() {
  const draft = useDraft();
  const map = useDraftMap();
  const [selected, setSelected] = useState<string>();
  const place = map.locations.find(({ id }) => id === selected);
  useEffect(() => {
    draft.where.inView = ["locations"];
    return () => {
      draft.where.inView = undefined;
    };
  }, []);
  useEffect(() => {
    if (place) draft.where.record.value = map.pathOf(String(place.id));
  }, [place]);

  const add = async (at?: Point, from?: string) => {
    const id = await map.add({ at, from });
    if (!id) return;
    setSelected(id);
    draft.where.reveal(["locations", map.locations.length, "name"]);
  };
  return (
    <div class="map-page">
      <div class="map-page-chart column">
        <div class="cluster map-page-tools">
          <Button size="small" icon="plus" onClick={() => add()}>
            Add location
          </Button>
          <Button size="small" variant="quiet" disabled={!map.arranged} onClick={map.arrange}>
            Arrange for me
          </Button>
        </div>
        {map.failure && <Notice tone="bad">{map.failure}</Notice>}
        {map.ready && <MapCanvas map={map} selected={selected} onSelect={setSelected} onAdd={add} />}
      </div>
      <section key={selected} class="map-page-panel" aria-label={place ? titleOf(place) : "Using the map"}>
        {place ? (
          <PlacePanel map={map} place={place} />
        ) : (
          <dl class="map-page-help">
            <dt>Place</dt>
            <dd>Drag a location, or select it and use the arrow keys.</dd>
            <dt>Connect</dt>
            <dd>Select a location and drag its + to another, or to open ground for a new one.</dd>
            <dt>Nest</dt>
            <dd>Drop a location on the one that it lies inside.</dd>
            <dt>Add</dt>
            <dd>Double-click open ground.</dd>
          </dl>
        )}
      </section>
    </div>
  );
}
