/**
 * Gives each stretch of text its language and direction. Any text on any screen may hold a world's names, so
 * this is done to every element that is drawn, and no component can forget it. Latin text is left as it is.
 */
import { type ComponentChildren, h, options, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { foreignLanguage, latinLanguage, WorldLanguage } from "./language";
import { hasForeignLetters, type Stretch, stretchesOf } from "./stretches";
import "./writing.css";

/** HTML's element for a phrase in another language. A `bdi`, or a `dir`, would hide it from a `dir="auto"`. */
const MARK = "i";
/** In one block. Each costs a walk through it, and a world must not be able to freeze the page. */
const MOST_MARKS = 100;
const NEVER_MARKED = new Set([MARK, "option", "textarea", "title", "text"]);

function attributesOf(text: string, { start, end, foreign, direction }: Stretch, world: string) {
  return { lang: foreign ? foreignLanguage(text.slice(start, end), world) : "en", "data-flow": direction };
}

function Marked({ text }: { text: string }) {
  const world = useContext(WorldLanguage);
  const draw = (stretch: Stretch): ComponentChildren => {
    let at = stretch.start;
    const parts = stretch.inner.flatMap((inner) => {
      const before = text.slice(at, inner.start);
      at = inner.end;
      return [before, draw(inner)];
    });
    return h(MARK, attributesOf(text, stretch, world), ...parts, text.slice(at, stretch.end));
  };
  return draw(stretchesOf(text));
}

const isText = (child: unknown) => typeof child === "string" || typeof child === "number";
const needsMarks = (child: unknown) => typeof child === "string" && hasForeignLetters(child);

function markChildren({ type, props }: VNode<{ dir?: string }>) {
  if (typeof type !== "string" || NEVER_MARKED.has(type)) return;
  const { children } = props;
  if (!(Array.isArray(children) ? children.some(needsMarks) : needsMarks(children))) return;
  // JSX hands over "Trade with {name}" in two pieces.
  const joined: ComponentChildren[] = [];
  for (const child of [children].flat()) {
    if (isText(child) && isText(joined.at(-1))) joined.push(`${joined.pop()}${child}`);
    else joined.push(child);
  }
  if (props.dir === "auto") props.dir = stretchesOf(joined.filter(isText).join("")).direction;
  props.children = joined.map((child) => (needsMarks(child) ? h(Marked, { text: String(child) }) : child));
}

export function markAllText() {
  const next = options.vnode;
  options.vnode = (vnode) => {
    markChildren(vnode);
    next?.(vnode);
  };
}

/** The same for a block of HTML, in which a sentence may run through emphasis and links. */
export function markBlock(block: Element, world: string) {
  const text = block.textContent ?? "";
  const whole = hasForeignLetters(text) ? stretchesOf(text) : undefined;
  block.setAttribute("dir", whole?.direction ?? "ltr");
  block.setAttribute("lang", whole?.foreign ? foreignLanguage(text, world) : latinLanguage(world));
  if (!whole || block.querySelector("p, li, td")) return;
  let marks = 0;
  const wrap = (stretch: Stretch) => {
    if (++marks > MOST_MARKS) return;
    const range = rangeOf(block, stretch);
    const mark = document.createElement(MARK);
    for (const [name, value] of Object.entries(attributesOf(text, stretch, world)))
      mark.setAttribute(name, value);
    mark.append(range.extractContents());
    range.insertNode(mark);
    stretch.inner.forEach(wrap);
  };
  whole.inner.forEach(wrap);
  // A range that begins or ends at the edge of an element leaves an empty copy of it behind.
  for (const left of block.querySelectorAll(":not(br)")) if (!left.textContent) left.remove();
}

function rangeOf(block: Element, { start, end }: Stretch): Range {
  const range = new Range();
  const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  for (let at = 0; at < end && texts.nextNode(); ) {
    const node = texts.currentNode as Text;
    if (at <= start) range.setStart(node, Math.min(start - at, node.length));
    range.setEnd(node, Math.min(end - at, node.length));
    at += node.length;
  }
  return range;
}
