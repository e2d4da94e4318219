import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../ui/display/Icon";
import { narrow } from "../../ui/theme/appearance";
import { ClosedPage } from "../bench/ClosedPage";
import { NarratorPage } from "../bench/NarratorPage";
import { ProblemsPage } from "../bench/ProblemsPage";
import { SolverPage } from "../bench/SolverPage";
import { BENCH } from "../bench/showBench";
import { rowsAt } from "../draft/data";
import { useDraft } from "../draft/useDraft";
import { pathsOf, SECTIONS, type Section } from "../layout/sections";

import "./Navigation.css";

const TEST_BENCH: Section = {
  id: BENCH,
  label: "Test Bench",
  icon: "target",
  heading: "Try it",
  pages: [
    { label: "Problems", Page: ProblemsPage },
    { label: "Solver", Page: SolverPage },
    { label: "Closed", Page: ClosedPage },
    { label: "Narrator", Page: NarratorPage },
  ],
};
const ALL_SECTIONS = [...SECTIONS, TEST_BENCH];

/** The section that is open. */
export function useSection(): Section {
  const { section } = useDraft().where.place.value;
  return ALL_SECTIONS.find(({ id }) => id === section) ?? (SECTIONS[0] as Section);
}

/** A column of sections, which on a small screen is a strip that scrolls. */
export function Navigation() {
  const draft = useDraft();
  const current = useSection().id;
  const nav = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    nav.current?.querySelector("[aria-current=page]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [current, narrow.value]);
  return (
    <nav ref={nav} class="editor-nav" aria-label="Sections">
      {ALL_SECTIONS.map(({ id, label, icon, heading, pages }) => {
        const broken = pages.flatMap(pathsOf).some((path) => draft.troubleIn(path) === "error");
        const list = pages[0]?.list;
        const count = list && rowsAt(draft.world.value, list).length;
        return (
          <Fragment key={id}>
            {heading && <h2 class="eyebrow">{heading}</h2>}
            <button
              class="row"
              type="button"
              aria-current={id === current ? "page" : undefined}
              aria-description={broken ? "Has errors" : undefined}
              onClick={() => draft.open(id)}
            >
              <Icon name={icon} />
              <span data-trouble={broken ? "error" : undefined}>{label}</span>
              {Boolean(count) && <small aria-hidden="true">{count?.toLocaleString("en")}</small>}
            </button>
          </Fragment>
        );
      })}
    </nav>
  );
}
