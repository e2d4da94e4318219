import { useState } from "preact/hooks";
import type { ClosedRow, ClosedSection } from "../../generated/protocol";
import { Button } from "../../ui/controls/Button";
import { Checkbox } from "../../ui/controls/Checkbox";
import { Chip, type Tone } from "../../ui/display/Chip";
import { Icon } from "../../ui/display/Icon";
import { Section } from "../../ui/display/Section";
import { keyOf, partAt } from "../draft/data";
import { useDraft } from "../draft/useDraft";
import "./ClosedList.css";

const PAGE = 50;
const TONES: Partial<Record<ClosedRow["status"], Tone>> = {
  closed: "accent",
  opened: "warn",
  by_action: "good",
  by_outcome: "good",
};

/** The closed things of one kind, or the locks. */
export function ClosedList({ section: { title, about, rows } }: { section: ClosedSection }) {
  const [shown, setShown] = useState(PAGE);
  return (
    <Section title={title}>
      <p class="muted bench-lead">{about}</p>
      <ul class="bare-list closed-list" aria-label={title}>
        {rows.slice(0, shown).map((row) => (
          <Row key={`${keyOf(row.path)} ${row.name}`} row={row} />
        ))}
      </ul>
      {rows.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown + PAGE)}>
          Show more
        </Button>
      )}
    </Section>
  );
}

function Row({ row: { name, status, label, why, path, can_open } }: { row: ClosedRow }) {
  const draft = useDraft();
  return (
    <li aria-label={name}>
      <div class="cluster">
        <button type="button" class="closed-name row" onClick={() => draft.goTo(path)}>
          <bdi>{name}</bdi>
          <Icon name="right" />
        </button>
        <Chip tone={TONES[status]}>{label}</Chip>
      </div>
      <p class="muted">{why}</p>
      {can_open && (
        <Checkbox
          label="Open to the story"
          checked={partAt(draft.world.value, path).open_to_story === true}
          disabled={draft.readOnly.value}
          onValue={(on) => void draft.set([...path, "open_to_story"], on)}
        />
      )}
    </li>
  );
}
