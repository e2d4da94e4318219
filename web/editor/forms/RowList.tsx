import type { ComponentChildren } from "preact";
import { Fragment } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { IconButton } from "../../ui/controls/IconButton";
import { Menu } from "../../ui/overlays/Menu";
import { type Data, keyOf, type Path, rowsAt, startsWith } from "../draft/data";
import { useDraft } from "../draft/useDraft";
import { headOf, tabsOf } from "../layout/arranging";
import { HEAD_WORDS } from "../layout/forms";
import { summaryOf } from "../layout/summaries";
import { nounOf } from "../layout/wording";
import { Grip } from "../lists/Grip";
import { rowActions } from "../lists/rowActions";
import { SummaryChips } from "../lists/SummaryChips";
import { Backlinks } from "./Backlinks";
import { Control } from "./Control";
import type { FieldProps } from "./field";
import { Grouped } from "./Grouped";
import { PartForm, visible } from "./PartForm";
import { Problems } from "./Problems";
import "./RowList.css";

interface Props {
  /** The model of its rows, and the list's place. */
  model: string;
  path: Path;
  /** What a row is called on the button that adds one. */
  noun?: string;
  most?: number | undefined;
  /** In place of that button. */
  adder?: ComponentChildren;
}

export function Rows(field: FieldProps) {
  const { node, path, model, name } = field;
  const rows = node.items?.model ?? "";
  return (
    <Grouped {...field}>
      <RowList model={rows} path={path} noun={nounOf(rows, `${model}.${name}`)} most={node.maxItems} />
      <Backlinks {...field} />
    </Grouped>
  );
}

/** A list inside a form. Each row's chief fields are on its head, and the rest fold away beneath. */
export function RowList({ model, path, noun = nounOf(model), most = Infinity, adder }: Props) {
  const draft = useDraft();
  const rows = rowsAt(draft.world.value, path);
  const [open, setOpen] = useState<number>();
  const target = draft.where.target.value;
  useLayoutEffect(() => {
    const [at, field] = target && startsWith(target, path) ? target.slice(path.length) : [];
    if (typeof at === "number" && !headOf(model).includes(String(field))) setOpen(at);
  }, [target]);
  const add = async () => {
    const added = await draft.apply({ op: "add", path });
    if (added) draft.where.reveal(added.path);
  };
  return (
    <div class="row-list">
      {rows.length > 0 && (
        <ul class="bare-list">
          {rows.map((row, at) => (
            <Row
              key={at}
              {...{ model, row, noun }}
              path={[...path, at]}
              count={rows.length}
              open={open === at}
              onOpen={(wanted) => setOpen(wanted ? at : undefined)}
            />
          ))}
        </ul>
      )}
      {adder ?? (
        <Button size="small" icon="plus" disabled={rows.length >= most || draft.readOnly.value} onClick={add}>
          Add {noun}
        </Button>
      )}
    </div>
  );
}

interface RowProps {
  model: string;
  path: Path;
  row: Data;
  noun: string;
  count: number;
  open: boolean;
  onOpen: (open: boolean) => void;
}

function Row({ model, path, row, noun, count, open, onOpen }: RowProps) {
  const draft = useDraft();
  const head = headOf(model);
  const name = String(row.name || `${noun} ${Number(path.at(-1)) + 1}`);
  const folds = tabsOf(model).some(({ groups }) => visible(draft, model, path, groups, head).length > 0);
  return (
    <li class="row-card" aria-label={name} data-path={keyOf(path)} data-trouble={draft.troubleIn(path)}>
      <div class="row-head">
        <Grip {...{ path, count, name }} onMoved={() => onOpen(false)} />
        <div class="row-fields row grow">
          {head.map((field) => (
            <Fragment key={field}>
              {HEAD_WORDS[`${model}.${field}`] && (
                <span class="muted">{HEAD_WORDS[`${model}.${field}`]}</span>
              )}
              <Control model={model} path={path} name={field} inline />
            </Fragment>
          ))}
          {!open && <SummaryChips chips={summaryOf(model, row, draft.world.value)} />}
        </div>
        {folds && (
          <IconButton
            icon={open ? "up" : "down"}
            size="small"
            label={`Details of ${name}`}
            aria-expanded={open}
            onClick={() => onOpen(!open)}
          />
        )}
        <Menu
          size="small"
          label={`More for ${name}`}
          items={rowActions(draft, path, count, () => onOpen(false))}
        />
      </div>
      <Problems paths={[path, ...head.map((field) => [...path, field])]} />
      {open && folds && (
        <div class="row-body">
          <PartForm model={model} path={path} except={head} />
        </div>
      )}
    </li>
  );
}
