import { navigate } from "../../platform/router";
import type { JourneyEntry } from "../../platform/storage/tables";
import { Button } from "../../ui/controls/Button";
import { Chip } from "../../ui/display/Chip";
import { timeAgo } from "../../ui/display/timeAgo";
import { Menu } from "../../ui/overlays/Menu";
import { accentStyle } from "../../ui/theme/accent";
import { WorldLanguage } from "../../ui/writing/language";
import { Cover } from "../Cover";
import { changedWorld, hasLeft } from "../edition/editions";
import { journeyMenu, offerDeletion } from "./journeyActions";
import "./JourneyRow.css";

/** `latest`: the last played in its world, and so the one that "Continue <world>" means. */
export function JourneyRow({ entry, latest }: { entry: JourneyEntry; latest: boolean }) {
  const { card, played, exported } = entry;
  const edition = changedWorld(card);
  const facts = [card.world_title, card.character].filter((fact) => !card.name.includes(fact));
  return (
    <li class="journey-row accented" style={accentStyle(card.accent)}>
      <Cover asset={card.cover} scenery={card.scenery} class="journey-row-cover" />
      <WorldLanguage value={card.language}>
        <div class="journey-row-words">
          <h3 dir="auto">{card.name}</h3>
          <p>
            {[...facts, card.place, card.turn ? `Turn ${card.turn}` : "Just begun"]
              .filter(Boolean)
              .join(" · ")}
          </p>
          <p class="journey-row-dates">
            Saved {timeAgo(played)} · {exported ? `Exported ${timeAgo(exported)}` : "Never exported"}
          </p>
          <div class="cluster">
            {card.ending && (
              <Chip tone="accent" icon="flag">
                {card.ending}
              </Chip>
            )}
            {edition && (
              <Chip icon="refresh">
                {hasLeft(card, edition) ? "The library has another edition" : "Its world has been updated"}
              </Chip>
            )}
          </div>
        </div>
      </WorldLanguage>
      <Button
        class="journey-row-open"
        variant={latest ? "primary" : "plain"}
        aria-label={latest ? `Continue ${card.world_title}` : `Resume ${card.name}`}
        onClick={() => navigate({ screen: "journey", argument: card.id })}
      >
        {latest ? "Continue" : "Resume"}
      </Button>
      <Menu
        label={`More for ${card.name}`}
        items={[
          ...journeyMenu(card),
          { label: "Delete", icon: "trash", danger: true, run: () => offerDeletion(entry) },
        ]}
      />
    </li>
  );
}
