/** What the editor offers besides editing. */
import type { FunctionComponent } from "preact";
import { NarratorPage } from "../bench/NarratorPage";
import { PlaytestButton } from "../bench/PlaytestButton";
import { ProblemsPage } from "../bench/ProblemsPage";
import { SolverPage } from "../bench/SolverPage";
import { BENCH } from "../bench/showBench";
import type { Section } from "../layout/sections";
import { PublishButton } from "../publish/PublishButton";

/** Sections at the foot of the navigation. */
export const TOOL_SECTIONS: Section[] = [
  {
    id: BENCH,
    label: "Test Bench",
    icon: "target",
    pages: [
      { label: "Problems", Page: ProblemsPage },
      { label: "Solver", Page: SolverPage },
      { label: "Narrator", Page: NarratorPage },
    ],
  },
];

/** Buttons at the end of the top bar. */
export const BAR_ACTIONS: FunctionComponent[] = [PlaytestButton, PublishButton];
