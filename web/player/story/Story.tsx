import { useEffect } from "preact/hooks";
import type { TalkView } from "../../generated/protocol";
import { asGuest } from "../../platform/kiosk";
import { lazy } from "../../ui/behaviour/lazy";
import { Button } from "../../ui/controls/Button";
import { IconButton } from "../../ui/controls/IconButton";
import { languageOf } from "../../ui/writing/language";
import { FightPanel } from "../fight/FightPanel";
import { Vitals } from "../fight/Vitals";
import { usePlay } from "../play/usePlay";
import { EndingCard } from "./EndingCard";
import { PendingTurn } from "./PendingTurn";
import { resumeRewriting } from "./rewriting";
import { Suggestions } from "./Suggestions";
import { ToldTurn } from "./ToldTurn";
import { TurnTools } from "./TurnTools";
import { usePages } from "./usePages";
import { useReadingPosition } from "./useReadingPosition";
import { Waiting } from "./Waiting";
import { WaitingLines } from "./WaitingLines";
import "./Story.css";

const Talk = lazy<{ talk: TalkView }>(async () => (await import("../talk/Talk")).Talk);

/** The book: the story so far, and under it what can be done next. */
export function Story() {
  const play = usePlay();
  const { screen, view, playthrough } = play;
  const writes = playthrough.writer.value === "this tab";
  useEffect(() => {
    if (writes) resumeRewriting(play);
  }, [writes]);
  const pages = usePages();
  const waiting = playthrough.waitingLines.value;
  const { pending } = screen;
  const last = screen.passages.at(-1);
  // A pending turn keeps its mark when it is told, so that finishing does not move the reader.
  const position = useReadingPosition(
    `${(pending ?? last)?.number}/${waiting.length}/${playthrough.changes.value}`,
  );
  const settled = pages.atLatest && !pending && waiting.length === 0;

  return (
    <div class="story">
      <div ref={position.scroller} class="story-scroller grow column" onScroll={position.onScroll}>
        <div class="story-page book-page column">
          {pages.hasEarlier ? (
            <Button
              class="story-earlier"
              size="small"
              icon="up"
              aria-disabled={pages.loading}
              onClick={() => position.holding(pages.showEarlier)}
            >
              {pages.loading ? "Turning back the pages…" : "Earlier passages"}
            </Button>
          ) : (
            <h2 class="story-title" dir="auto" lang={languageOf(view.title, view.language)}>
              {view.title}
            </h2>
          )}
          {pages.hasEarlier && <h2 class="visually-hidden">The story so far</h2>}
          <div class="story-log" role="log" aria-label="Story" aria-busy={playthrough.changing.value}>
            {pages.passages.map((passage) => (
              <ToldTurn
                key={passage.turn}
                passage={passage}
                latest={!pending && passage === last}
                awaited={Boolean(pending?.unrecorded) && passage === last}
              />
            ))}
            {pending && pages.atLatest && <PendingTurn pending={pending} />}
            <WaitingLines />
            {settled && view.ending && <EndingCard ending={view.ending} />}
          </div>
          <Waiting />
          {settled && <Vitals />}
          {settled && <FightPanel />}
          {settled && view.talk && <Talk talk={view.talk} />}
          {settled && !view.ending && !view.talk?.replying && <Suggestions />}
          {settled && last && !asGuest && <TurnTools passage={last} />}
        </div>
      </div>
      {position.distance === "more" && pages.atLatest && (
        <IconButton
          class="story-more"
          variant="plain"
          size="small"
          icon="down"
          label="Read on"
          onClick={position.pageDown}
        />
      )}
      {(position.distance === "far" || !pages.atLatest) && (
        <Button
          class="story-latest"
          size="small"
          icon="down"
          onClick={() => {
            pages.showLatest();
            position.toLatest();
          }}
        >
          Back to the latest
        </Button>
      )}
    </div>
  );
}
