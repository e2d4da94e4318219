// Prints, as JSON, the fields that the editor's layout names and the format lacks.

import { controlKind, fieldsOf } from "../../web/editor/forms/schema";
import { APPLIES } from "../../web/editor/layout/applies";
import { headOf, tabsOf } from "../../web/editor/layout/arranging";
import { pathsOf, SECTIONS } from "../../web/editor/layout/sections";
import { fieldIn, phrasingsOf } from "../../web/editor/logic/sentences";

const drawn = new Set();
const unknown = [];
const visited = new Set();

/** Goes where the forms go, so that a field counts only if some section leads to it. */
function draw(model, name) {
  const node = fieldsOf(model)[name];
  if (!node) return unknown.push(`${model}.${name}`);
  const kind = controlKind(node);
  if (kind) drawn.add(`${model}.${name}`);
  if (kind === "part" || kind === "rows") form(node.model ?? node.items.model);
  if (kind === "effects") sentences("Effect");
  if (kind === "condition") sentences("Test");
}

function form(model) {
  if (visited.has(model)) return;
  visited.add(model);
  const groups = tabsOf(model).flatMap((tab) => tab.groups);
  for (const name of [
    ...headOf(model),
    ...groups.flatMap(({ fields }) => fields.map((field) => field.name)),
  ]) {
    draw(model, name);
  }
}

function sentences(union) {
  if (visited.has(union)) return;
  visited.add(union);
  for (const { model, pieces } of phrasingsOf(union)) {
    for (const name of [...pieces.map(fieldIn).filter(Boolean), ...Object.keys(fieldsOf(model))])
      draw(model, name);
  }
}

for (const [name] of SECTIONS.flatMap(({ pages }) => pages.flatMap(pathsOf))) {
  draw("World", name);
}
console.log(JSON.stringify([...unknown, ...Object.keys(APPLIES).filter((key) => !drawn.has(key))]));
