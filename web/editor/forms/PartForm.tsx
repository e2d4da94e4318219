import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { Checkbox } from "../../ui/controls/Checkbox";
import { Tabs } from "../../ui/controls/Tabs";
import { Section } from "../../ui/display/Section";
import { type Path, partAt, startsWith } from "../draft/data";
import type { DraftSession } from "../draft/session";
import { useDraft } from "../draft/useDraft";
import { editorSettings } from "../draft/whereabouts";
import { APPLIES } from "../layout/applies";
import { type Group, type Placed, tabsOf } from "../layout/arranging";
import { Control } from "./Control";
import type { FieldProps } from "./field";
import { Grouped } from "./Grouped";
import { fieldsOf } from "./schema";

interface Props {
  model: string;
  path: Path;
  /** Fields that are drawn elsewhere. */
  except?: readonly string[];
}

/** All of a part's fields, in the tabs and groups that its layout gives. */
export function PartForm({ model, path, except = [] }: Props) {
  const draft = useDraft();
  const { target, place } = draft.where;
  const tabs = tabsOf(model)
    .map(({ label, groups }) => ({ label, groups: visible(draft, model, path, groups, except) }))
    .filter(({ groups }) => groups.length > 0);
  const pathsIn = (groups: Group[]) =>
    groups.flatMap(({ fields }) => fields.map(({ name }) => [...path, name]));
  const aimed = tabs.find(({ groups }) => pathsIn(groups).some((field) => startsWith(target.value, field)));
  useLayoutEffect(() => {
    if (aimed && tabs.length > 1) draft.where.chooseTab(model, aimed.label);
  }, [target.value]);

  const open = tabs.find(({ label }) => label === place.value.tabs[model]) ?? tabs[0];
  if (!open) return null;
  const form = <Groups model={model} path={path} groups={open.groups} />;
  if (tabs.length === 1) return form;
  return (
    <Tabs
      label="Details"
      tabs={tabs.map(({ label, groups }) => {
        const broken = pathsIn(groups).some((field) => draft.troubleIn(field) === "error");
        return { id: label, label, icon: broken ? "alert" : undefined };
      })}
      selected={open.label}
      onSelect={(label) => draft.where.chooseTab(model, label)}
    >
      {form}
    </Tabs>
  );
}

/** The groups without the fields that do not apply, or that Simple mode leaves out. */
export function visible(
  draft: DraftSession,
  model: string,
  path: Path,
  groups: Group[],
  except: readonly string[] = [],
) {
  const world = draft.world.value;
  const part = partAt(world, path);
  const shows = ({ name, advanced }: Placed) => {
    const field = [...path, name];
    if (except.includes(name)) return false;
    if (startsWith(draft.where.target.value, field) || draft.troubleIn(field) === "error") return true;
    if (advanced && !editorSettings.current.value.advanced) return false;
    return APPLIES[`${model}.${name}`]?.(part, world, path) ?? true;
  };
  return groups
    .map((group) => ({ ...group, fields: group.fields.filter(shows) }))
    .filter(({ fields }) => fields.length);
}

export function Groups({ model, path, groups }: { model: string; path: Path; groups: Group[] }) {
  return (
    <div class="form">
      {groups.map((group) => (
        <FieldGroup key={group.title} model={model} path={path} group={group} />
      ))}
    </div>
  );
}

function FieldGroup({ model, path, group }: { model: string; path: Path; group: Group }) {
  const draft = useDraft();
  const [opened, setOpened] = useState(!group.folds);
  const part = partAt(draft.world.value, path);
  const wanted = group.fields.some(
    ({ name }) => String(part[name] ?? "") !== "" || startsWith(draft.where.target.value, [...path, name]),
  );
  // Once open it stays so, even while its last value is being replaced.
  useLayoutEffect(() => {
    if (wanted) setOpened(true);
  }, [wanted]);
  const open = () => {
    setOpened(true);
    draft.where.reveal([...path, group.fields[0]?.name ?? ""]);
  };
  const content =
    opened || wanted ? (
      <div class="form-grid">
        {group.fields.map(({ name }) => (
          <Control key={name} model={model} path={path} name={name} />
        ))}
      </div>
    ) : (
      <Button size="small" icon="down" onClick={open}>
        Set up {group.title.toLowerCase()}
      </Button>
    );
  return group.title ? <Section title={group.title}>{content}</Section> : content;
}

/** Parts whose absence means nothing more than that their fields are empty, and so need no switch. */
const ALWAYS_OPEN = ["Scripts", "Gate"];

/** A part inside another. One that may be absent has a box to tick. */
export function NestedPart(field: FieldProps) {
  const { node, path, value, label, hint, error, set } = field;
  const model = node.model ?? "";
  const form = <PartForm model={model} path={path} />;
  if (!node.nullable || ALWAYS_OPEN.includes(model)) {
    return (
      <>
        {form}
        {error && <p class="field-note field-error">{error}</p>}
      </>
    );
  }
  const needed = Object.entries(fieldsOf(model)).filter(([, inner]) => inner.mandatory);
  const empty = Object.fromEntries(needed.map(([name, inner]) => [name, inner.type === "string" ? "" : 0]));
  return (
    <>
      <Checkbox label={label} hint={hint} checked={Boolean(value)} onValue={(on) => set(on ? empty : null)} />
      {value && (
        <div class="nested-part">
          <Grouped label={label} error={error}>
            {form}
          </Grouped>
        </div>
      )}
    </>
  );
}
