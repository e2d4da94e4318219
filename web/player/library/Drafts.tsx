import { navigate } from "../../platform/router";
import { draftName, drafts } from "../../platform/storage/drafts";
import type { DraftEntry } from "../../platform/storage/tables";
import { Button } from "../../ui/controls/Button";
import { IconButton } from "../../ui/controls/IconButton";
import { timeAgo } from "../../ui/display/timeAgo";
import { accentStyle } from "../../ui/theme/accent";
import { Cover } from "../Cover";
import { offerDraftDeletion } from "./draftActions";
import { playDraft } from "./opening";
import "./JourneyRow.css";

/** The worlds being written here, if there are any. They are drawn as journeys are. */
export function Drafts() {
  if (drafts.value.length === 0) return null;
  return (
    <section aria-labelledby="drafts-heading">
      <div class="library-heading row">
        <h2 id="drafts-heading">Your drafts</h2>
      </div>
      <ul class="bare-list library-journeys">
        {drafts.value.map((entry) => (
          <DraftRow key={entry.id} entry={entry} />
        ))}
      </ul>
    </section>
  );
}

function DraftRow({ entry }: { entry: DraftEntry }) {
  const { id, accent, cover, edited, exported } = entry;
  const title = draftName(entry);
  return (
    <li class="journey-row accented" style={accentStyle(accent)}>
      <Cover asset={cover} class="journey-row-cover" />
      <div class="journey-row-words">
        <h3 dir="auto">{title}</h3>
        <p class="journey-row-dates">
          Edited {timeAgo(edited)} · {exported ? `Exported ${timeAgo(exported)}` : "Never exported"}
        </p>
      </div>
      <div class="journey-row-open cluster">
        <Button aria-label={`Play the draft ${title}`} onClick={() => playDraft(entry)}>
          Play
        </Button>
        <Button
          icon="edit"
          aria-label={`Edit ${title}`}
          onClick={() => navigate({ screen: "edit", argument: id })}
        >
          Edit
        </Button>
      </div>
      <IconButton
        icon="trash"
        label={`Delete the draft ${title}`}
        onClick={() => offerDraftDeletion(entry)}
      />
    </li>
  );
}
