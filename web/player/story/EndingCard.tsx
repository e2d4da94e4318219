import type { EndingView } from "../../generated/protocol";
import { asGuest, visiting } from "../../platform/kiosk";
import { navigate } from "../../platform/router";
import { Button } from "../../ui/controls/Button";
import { Picture } from "../../ui/display/Picture";
import { RichText } from "../../ui/display/RichText";
import { useLanguageOf } from "../../ui/writing/language";
import { startOver } from "../kiosk/visit";
import { shelf } from "../library/shelf";
import { exportStory } from "../play/exports";
import { usePlay } from "../play/usePlay";
import "./EndingCard.css";

export function EndingCard({ ending }: { ending: EndingView }) {
  const { screen, playtest } = usePlay();
  const { card } = screen;
  const startAgain = playtest?.restart ?? (() => navigate({ screen: "begin", argument: card.world_id }));
  return (
    <section class="ending" aria-label="The end">
      <Picture asset={ending.picture?.asset} alt={ending.picture?.alt ?? ""} />
      <div class="ending-words">
        <p class="eyebrow">The end</p>
        <h3 dir="auto" lang={useLanguageOf(ending.name)} data-resting-focus>
          {ending.name}
        </h3>
        <RichText class="ending-text" html={ending.html} />
        <p class="muted">
          Reached in {card.turn} {card.turn === 1 ? "turn" : "turns"}.{" "}
          {visiting()
            ? "Thank you for playing."
            : "Undo, or branch from any turn, to see how else it might have gone."}
        </p>
        {asGuest ? null : visiting() ? (
          <div class="cluster">
            <Button variant="primary" size="large" onClick={startOver}>
              Finish
            </Button>
          </div>
        ) : (
          <div class="cluster">
            {(playtest || shelf.value.some(({ id }) => id === card.world_id)) && (
              <Button variant="primary" onClick={startAgain}>
                Start again
              </Button>
            )}
            <Button icon="download" onClick={() => exportStory(card.id)}>
              Keep the story
            </Button>
          </div>
        )}
      </div>
    </section>
  );
}
