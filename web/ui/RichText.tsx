import DOMPurify from "dompurify";
import { useLayoutEffect, useRef } from "preact/hooks";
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

interface Props {
  /** HTML from the engine's Markdown. It is sanitised again here, because stored copies may come from anyone. */
  html: string;
  class?: string;
  /** Adds to the clean fragment before it is shown. Keep its identity stable: a change draws the text again. */
  decorate?: ((fragment: DocumentFragment) => void) | undefined;
}

export function RichText({ html, class: extra = "", decorate }: Props) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fragment = DOMPurify.sanitize(html, TEXT_ONLY) ?? new DocumentFragment();
    // Each block finds its own direction, so that a story can mix scripts.
    for (const block of fragment.children) block.setAttribute("dir", "auto");
    decorate?.(fragment);
    element.current?.replaceChildren(fragment);
  }, [html, decorate]);
  return <div ref={element} class={`rich-text ${extra}`} />;
}
