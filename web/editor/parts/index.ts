/** The purpose-built parts that stand in for ordinary controls, and the pages that they add. */
import type { FunctionComponent } from "preact";
import type { FieldProps } from "../forms/field";
import type { Page } from "../layout/sections";

/** A field's key is tried as `Item.bonuses`, then as `widget:markdown`, then as `ref:picture`. */
export const PARTS: Record<string, FunctionComponent<FieldProps>> = {};

/** More pages for a section, by its id. */
export const PAGES: Record<string, Page[]> = {};
