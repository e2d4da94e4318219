import { useEffect } from "preact/hooks";
import { IconButton } from "../../ui/controls/IconButton";
import { EmptyState } from "../../ui/display/EmptyState";
import type { IconName } from "../../ui/display/Icon";
import { Menu } from "../../ui/overlays/Menu";
import { narrow } from "../../ui/theme/appearance";
import { keyOf, type Path, rowsAt, titleOf } from "../draft/data";
import { offerRemoval } from "../draft/removal";
import { useDraft } from "../draft/useDraft";
import { PartForm } from "../forms/PartForm";
import { fieldsOf } from "../forms/schema";
import type { Page } from "../layout/sections";
import { nounOf } from "../layout/wording";
import { RecordList } from "../lists/RecordList";
import { RecordNotices } from "./RecordNotices";
import "./RecordsPage.css";

/** A list of records beside the open one's form. A phone shows one of the two at a time. */
export function RecordsPage({ page, list, icon }: { page: Page; list: Path; icon: IconName }) {
  const draft = useDraft();
  const rows = rowsAt(draft.world.value, list);
  const model = fieldsOf("World")[String(list[0])]?.items?.model ?? "";
  const chosen = draft.where.place.value.rows[keyOf(list)] ?? (narrow.value ? undefined : 0);
  const selected = chosen === undefined || rows.length === 0 ? undefined : Math.min(chosen, rows.length - 1);
  const record = rows[selected ?? -1];
  const path = [...list, selected ?? 0];
  useEffect(() => {
    if (record) draft.where.record.value = path;
  }, [record?.id, selected]);

  return (
    <div class="records-page grow">
      {!(narrow.value && record) && (
        <RecordList
          model={model}
          path={list}
          label={page.label}
          about={narrow.value ? page.about : undefined}
          selected={selected}
        />
      )}
      {record && (
        <section key={String(record.id)} class="editor-sheet grow" aria-label={titleOf(record)} data-scrolls>
          <div class="editor-column record-form" data-path={keyOf(path)}>
            <div class="record-form-head row">
              {narrow.value && (
                <IconButton
                  icon="left"
                  label={`All ${page.label}`}
                  onClick={() => draft.where.chooseRow(list, undefined)}
                />
              )}
              <h3 dir="auto">{titleOf(record)}</h3>
              <Menu
                label={`More for ${titleOf(record)}`}
                items={[
                  { label: "Duplicate", icon: "copy", run: () => draft.create({ op: "duplicate", path }) },
                  { label: "Delete", icon: "trash", danger: true, run: () => offerRemoval(draft, path) },
                ]}
              />
            </div>
            <RecordNotices path={path} record={record} />
            <PartForm model={model} path={path} />
          </div>
        </section>
      )}
      {!record && !narrow.value && (
        <div class="editor-sheet records-empty grow">
          <EmptyState
            icon={icon}
            title={`No ${page.label.toLowerCase()} yet`}
            actions={[
              {
                label: `Make the first ${nounOf(model)}`,
                icon: "plus",
                run: () => draft.create({ op: "add", path: list }),
              },
            ]}
          >
            {page.about}
          </EmptyState>
        </div>
      )}
    </div>
  );
}
