import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePlay } from "../play/usePlay";
import { CodexList } from "./CodexList";
import { CodexReader } from "./CodexReader";
import "./CodexTab.css";

/** The Codex: its list, or over that the page at the end of the trail of links that the reader followed. */
export function CodexTab() {
  const { tab, openTab } = usePlay();
  const [trail, setTrail] = useState(tab.detail ? [tab.detail] : []);
  const frame = useRef<HTMLDivElement>(null);
  const listPlace = useRef<{ top: number; row: Element | null }>({ top: 0, row: null });
  const page = trail.at(-1);

  // Every way to a page is `openTab`: a row, a link, a mention, a card or the inventory.
  useLayoutEffect(() => {
    const { detail } = tab;
    if (!page && detail) {
      listPlace.current = { top: frame.current?.parentElement?.scrollTop ?? 0, row: document.activeElement };
    }
    setTrail((before) => (!detail ? [] : before.at(-1) === detail ? before : [...before, detail]));
  }, [tab]);

  useLayoutEffect(() => {
    const { top, row } = listPlace.current;
    frame.current?.parentElement?.scrollTo({ top: page ? 0 : top });
    if (!page && row instanceof HTMLElement && frame.current?.contains(row))
      row.focus({ preventScroll: true });
  }, [page]);

  return (
    <div ref={frame}>
      <div hidden={page !== undefined}>
        <CodexList />
      </div>
      {page && (
        <CodexReader
          key={page}
          id={page}
          onBack={trail.length > 1 ? () => setTrail(trail.slice(0, -1)) : undefined}
          onList={() => openTab("codex")}
        />
      )}
    </div>
  );
}
