import { Tabs } from "../../ui/controls/Tabs";
import { startsWith } from "../draft/data";
import { useDraft } from "../draft/useDraft";
import { editorSettings } from "../draft/whereabouts";
import { Groups, visible } from "../forms/PartForm";
import { type Page, pathsOf, type Section } from "../layout/sections";
import { PAGES } from "../parts";
import { RecordsPage } from "./RecordsPage";
import "./SectionPages.css";

/** A section's heading and pages. */
export function SectionPages({ section }: { section: Section }) {
  const draft = useDraft();
  const { place, target } = draft.where;
  const isBroken = (page: Page) => pathsOf(page).some((path) => draft.troubleIn(path) === "error");
  const pages = [...section.pages, ...(PAGES[section.id] ?? [])].filter(
    (page) =>
      !page.advanced ||
      editorSettings.current.value.advanced ||
      pathsOf(page).some((path) => startsWith(target.value, path)),
  );
  const open = pages.find(({ label }) => label === place.value.tabs[section.id]) ?? pages[0];
  if (!open) return null;
  const content = <PageContent key={open.label} page={open} section={section} />;
  return (
    <div class="section-pages">
      <h2 class="section-pages-title row">{section.label}</h2>
      {pages.length > 1 ? (
        <Tabs
          label={section.label}
          tabs={pages.map((page) => ({
            id: page.label,
            label: page.label === section.label ? "List" : page.label,
            icon: isBroken(page) ? "alert" : undefined,
          }))}
          selected={open.label}
          onSelect={(label) => draft.where.chooseTab(section.id, label)}
        >
          {content}
        </Tabs>
      ) : (
        <div class="tab-panel">{content}</div>
      )}
    </div>
  );
}

function PageContent({ page, section }: { page: Page; section: Section }) {
  const draft = useDraft();
  if (page.list) return <RecordsPage page={page} list={page.list} icon={section.icon} />;
  return (
    <div class="editor-sheet grow" data-scrolls>
      {page.Page ? (
        <page.Page />
      ) : (
        <div class="editor-column">
          {page.about && <p class="muted page-about">{page.about}</p>}
          <Groups model="World" path={[]} groups={visible(draft, "World", [], page.groups ?? [])} />
        </div>
      )}
    </div>
  );
}
