import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardButton } from "../../ui/controls/CardButton";
import { IconButton } from "../../ui/controls/IconButton";
import { Picture } from "../../ui/display/Picture";
import { type Data, type Path, rowsAt, searchable, titleOf, valueAt } from "../draft/data";
import { offerRemoval } from "../draft/removal";
import { useDraft } from "../draft/useDraft";
import { summaryOf } from "../layout/summaries";
import { nounOf } from "../layout/wording";
import { Grip } from "./Grip";
import { SummaryChips } from "./SummaryChips";
import "./RecordList.css";

interface Props {
  model: string;
  path: Path;
  /** What the records are called together. */
  label: string;
  /** What they are for, to say while there are none. */
  about?: string | undefined;
  selected: number | undefined;
}

/** As in RecordList.css. Rows are all one height, so that only those in view need drawing. */
const ROW_REMS = 3.75;
const SPARE_ROWS = 6;

/** A section's records. The box at its head filters them, and names the next one to be added. */
export function RecordList({ model, path, label, about, selected }: Props) {
  const draft = useDraft();
  const rows = rowsAt(draft.world.value, path);
  const scroller = useRef<HTMLDivElement>(null);
  const [filter, setFilter] = useState("");
  const [top, setTop] = useState(0);
  const height = ROW_REMS * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const wanted = searchable(filter);
  const found = [...rows.keys()].filter((at) => !wanted || searchable(rows[at]?.name).includes(wanted));
  const first = Math.max(0, Math.min(Math.floor(top / height), found.length - 1) - SPARE_ROWS);
  const drawn = found.slice(first, first + Math.ceil(innerHeight / height) + 2 * SPARE_ROWS);

  useLayoutEffect(() => {
    const element = scroller.current;
    const offset = found.indexOf(selected ?? -1) * height;
    if (!element || offset < 0) return;
    element.scrollTop = Math.min(offset, Math.max(element.scrollTop, offset + height - element.clientHeight));
    setTop(element.scrollTop);
  }, [selected, wanted]);

  const choose = (at: number) => draft.where.chooseRow(path, at);
  const add = async () => {
    if (await draft.create({ op: "add", path, name: filter })) setFilter("");
  };
  const step = (event: KeyboardEvent) => {
    const at = found.indexOf(selected ?? -1);
    const next =
      found[{ ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: found.length - 1 }[event.key] ?? -1];
    if (next === undefined) return;
    event.preventDefault();
    choose(next);
    requestAnimationFrame(() => scroller.current?.querySelector<HTMLElement>("[aria-current=true]")?.focus());
  };
  return (
    <div class="record-list column">
      <form
        class="record-filter"
        onSubmit={(event) => {
          event.preventDefault();
          const same = found.find((at) => searchable(rows[at]?.name) === wanted);
          if (wanted && same !== undefined) choose(same);
          else void add();
        }}
      >
        <input
          class="field-control"
          type="search"
          dir="auto"
          autocomplete="off"
          aria-label={`Filter ${label}`}
          placeholder="Filter or add"
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
        <IconButton
          variant="primary"
          icon="plus"
          label={`Add ${nounOf(model)}`}
          disabled={draft.readOnly.value}
          onClick={add}
        />
      </form>
      <div
        ref={scroller}
        class="record-scroller"
        data-scrolls
        onScroll={(event) => setTop(event.currentTarget.scrollTop)}
      >
        <ul
          class="bare-list"
          aria-label={label}
          style={{ height: `${found.length * height}px`, paddingTop: `${first * height}px` }}
          onKeyDown={step}
        >
          {drawn.map((at, index) => (
            <li
              key={String(rows[at]?.id ?? at)}
              class="record-row row"
              aria-posinset={first + index + 1}
              aria-setsize={found.length}
              data-selected={at === selected || undefined}
            >
              <Grip
                path={[...path, at]}
                count={rows.length}
                name={titleOf(rows[at] ?? {})}
                disabled={Boolean(wanted)}
                onMoved={(_, to) => selected !== undefined && choose(to)}
              />
              <RecordRow
                model={model}
                path={[...path, at]}
                record={rows[at] ?? {}}
                current={at === selected}
                onChoose={() => choose(at)}
              />
            </li>
          ))}
        </ul>
        {found.length === 0 && (
          <p class="muted record-none">
            {wanted
              ? `Nothing matches. Press Enter to add “${filter.trim()}”.`
              : `${about ?? "None yet."} Press + to add the first.`}
          </p>
        )}
      </div>
      <p class="record-count fine-print">{countOf(model, rows.length, found.length)}</p>
    </div>
  );
}

interface RowProps {
  model: string;
  path: Path;
  record: Data;
  current: boolean;
  onChoose: () => void;
}

function RecordRow({ model, path, record, current, onChoose }: RowProps) {
  const draft = useDraft();
  const name = titleOf(record);
  const id = useId();
  const chips = summaryOf(model, record, draft.world.value);
  const file = record.picture ?? valueAt(record.pictures ?? record.backdrops, [0, "file"]);
  const duplicate = () => draft.create({ op: "duplicate", path });
  return (
    <>
      <CardButton
        class="record-open row grow"
        label={name}
        aria-describedby={id}
        aria-current={current}
        title={chips.map(({ text }) => text).join(" · ")}
        onClick={onChoose}
      >
        <Picture asset={draft.assets.value[String(file)]} alt="" class="record-picture" />
        <span class="record-words grow">
          <span class="record-name" dir="auto" data-trouble={draft.troubleIn(path)}>
            {name}
          </span>
          <SummaryChips id={id} chips={chips} />
        </span>
      </CardButton>
      <span class="record-tools">
        <IconButton size="small" icon="copy" label={`Duplicate ${name}`} onClick={duplicate} />
        <IconButton
          size="small"
          icon="trash"
          label={`Delete ${name}`}
          onClick={() => offerRemoval(draft, path)}
        />
      </span>
    </>
  );
}

/** Past these a world only earns a warning. */
const ADVISED: Record<string, [number, string]> = { Item: [80, "items"], CodexEntry: [100, "entries"] };

function countOf(model: string, all: number, found: number): string {
  const total = all.toLocaleString("en");
  if (found < all) return `${found.toLocaleString("en")} of ${total} shown`;
  const [most, plural] = ADVISED[model] ?? [];
  if (!most) return `${total} in all`;
  return all > most ? `${total} ${plural}, over the ${most} advised` : `${total} of ${most} ${plural} used`;
}
