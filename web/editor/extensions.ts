/** What the editor offers besides editing. */
import type { FunctionComponent } from "preact";
import type { Section } from "./layout/sections";

/** Sections at the foot of the navigation. */
export const TOOL_SECTIONS: Section[] = [];

/** Buttons at the end of the top bar. */
export const BAR_ACTIONS: FunctionComponent[] = [];
