import DOMPurify from "dompurify";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { WorldLanguage } from "../writing/language";
import { markBlock } from "../writing/marking";
import "./RichText.css";

// An allow-list with no element or attribute that fetches, navigates or styles: HTML from a world,
// a journey or a model can shape text and do nothing else.
const TEXT_ONLY = {
  ALLOWED_TAGS:
    "p br hr em strong del code pre blockquote ul ol li h1 h2 h3 h4 h5 h6 table thead tbody tr th td span".split(
      " ",
    ),
  ALLOWED_ATTR: ["start", "data-codex"],
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
  RETURN_DOM_FRAGMENT: true as const,
};

/** Each has its own language and direction, so that a story can mix scripts. */
const BLOCKS = "p, pre, blockquote, ul, ol, li, h1, h2, h3, h4, h5, h6, table, th, td";

interface Props {
  /** HTML from the engine's Markdown. It is sanitised again here, because stored copies may come from anyone. */
  html: string;
  class?: string;
  /** Adds to the clean fragment before it is shown. Keep its identity stable: a change draws the text again. */
  decorate?: ((fragment: DocumentFragment) => void) | undefined;
}

export function RichText({ html, class: extra = "", decorate }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const language = useContext(WorldLanguage);
  useLayoutEffect(() => {
    const fragment = DOMPurify.sanitize(html, TEXT_ONLY) ?? new DocumentFragment();
    for (const block of fragment.querySelectorAll(BLOCKS)) markBlock(block, language);
    decorate?.(fragment);
    element.current?.replaceChildren(fragment);
  }, [html, decorate, language]);
  return <div ref={element} class={`rich-text ${extra}`} />;
}
