import { useRef, useState } from "preact/hooks";
import type { PassageView } from "../../generated/protocol";
import { reportingFailure } from "../../ui/overlays/toast";
import { usePlay } from "../play/usePlay";

/** However long the journey, no more passages than this are drawn. */
const MOST_DRAWN = 60;
/** Taking one from the top makes the browser paint all the rest again, so they go many at a time. */
const LEFT_BY_TRIMMING = 30;

/** The run of passages to draw: the latest ones or, once the reader has paged far back, older ones. */
export function usePages() {
  const { screen, playthrough } = usePlay();
  const pages = useRef({ latest: [] as PassageView[], drawn: [] as PassageView[] }).current;
  const [loading, setLoading] = useState(false);
  const [, redraw] = useState({});

  if (pages.latest !== screen.passages) {
    const joint = pages.drawn.findIndex(({ turn }) => turn === screen.passages[0]?.parent);
    const joined = [...pages.drawn.slice(0, joint + 1), ...screen.passages];
    pages.drawn = joined.length > MOST_DRAWN ? joined.slice(-LEFT_BY_TRIMMING) : joined;
    pages.latest = screen.passages;
  }

  async function showEarlier() {
    const [first] = pages.drawn;
    if (!first || loading) return;
    setLoading(true);
    await reportingFailure(async () => {
      const { passages } = await playthrough.ask({ type: "earlier", turn: first.parent }, "passages");
      if (pages.drawn[0]?.turn === first.turn)
        pages.drawn = [...passages, ...pages.drawn].slice(0, MOST_DRAWN);
    });
    setLoading(false);
  }

  function showLatest() {
    pages.drawn = pages.latest;
    redraw({});
  }

  const pendingFrom = screen.pending?.number ?? Number.POSITIVE_INFINITY;
  return {
    passages: pages.drawn.filter(({ number }) => number < pendingFrom),
    hasEarlier: (pages.drawn[0]?.number ?? 0) > 0,
    atLatest: pages.drawn.at(-1)?.turn === screen.passages.at(-1)?.turn,
    loading,
    showEarlier,
    showLatest,
  };
}
