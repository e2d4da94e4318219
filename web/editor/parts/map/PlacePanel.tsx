import { Button } from "../../../ui/controls/Button";
import { IconButton } from "../../../ui/controls/IconButton";
import { type Data, nameOf, rowsAt, titleOf } from "../../draft/data";
import { offerRemoval } from "../../draft/removal";
import { useDraft } from "../../draft/useDraft";
import { Control } from "../../forms/Control";
import { Grouped } from "../../forms/Grouped";
import { RefPicker } from "../../forms/RefPicker";
import { summaryOf } from "../../layout/summaries";
import { SummaryChips } from "../../lists/SummaryChips";
import type { DraftMap } from "./useDraftMap";

const LOCATION = { kinds: ["location"], words: [], lenient: false };

/** The selected location. All that a drag can do to it can be done here too. */
export function PlacePanel({ map, place }: { map: DraftMap; place: Data }) {
  const draft = useDraft();
  const world = draft.world.value;
  const id = String(place.id);
  const path = map.pathOf(id);
  const connections = map.locations.flatMap((origin, at) =>
    rowsAt(origin, ["exits"]).flatMap((way, index) => {
      if (origin !== place && way.to !== id) return [];
      const other = origin === place ? nameOf(world, ["location"], way.to) || "nowhere yet" : titleOf(origin);
      return {
        way,
        row: ["locations", at, "exits", index],
        text: `${origin === place ? "to" : "from"} ${other}`,
      };
    }),
  );
  return (
    <>
      <Control model="Location" path={path} name="name" />
      <Control model="Location" path={path} name="parent" />
      <Grouped label="Connections">
        <div class="row-list">
          {connections.length > 0 && (
            <ul class="bare-list">
              {connections.map(({ way, row, text }) => (
                <li key={row.join()} class="row-card map-connection row">
                  <div class="row-fields row grow">
                    <span dir="auto">{text}</span>
                    <SummaryChips chips={summaryOf("Exit", way, world)} />
                  </div>
                  <IconButton
                    size="small"
                    icon="edit"
                    label={`Edit the connection ${text}`}
                    onClick={() => draft.goTo([...row, "direction"])}
                  />
                  <IconButton
                    size="small"
                    icon="close"
                    label={`Remove the connection ${text}`}
                    onClick={() => draft.apply({ op: "remove", path: row })}
                  />
                </li>
              ))}
            </ul>
          )}
          <RefPicker
            aria-label="Connect to"
            placeholder="Connect to…"
            reference={LOCATION}
            value=""
            offers={(other) => other.id !== id && !map.leads(id, String(other.id))}
            onValue={(to) => map.connect(id, to)}
            make={(name) => map.add({ from: id, name })}
          />
        </div>
      </Grouped>
      <div class="cluster">
        <Button size="small" icon="edit" onClick={() => draft.goTo([...path, "description"])}>
          Open
        </Button>
        <Button size="small" variant="quiet" icon="trash" onClick={() => offerRemoval(draft, path)}>
          Delete
        </Button>
      </div>
    </>
  );
}
