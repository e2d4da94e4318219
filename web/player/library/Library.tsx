import { navigate, openOverlay } from "../../platform/router";
import { site } from "../../platform/site";
import { journeys } from "../../platform/storage/journeys";
import { Button } from "../../ui/controls/Button";
import { FileButton } from "../../ui/controls/FileButton";
import { EmptyState } from "../../ui/display/EmptyState";
import { SiteNotices } from "../SiteNotices";
import { storytellerName } from "../storytellerName";
import { UpdateNotice } from "../UpdateNotice";
import { BackupReminder, BackupSection } from "./BackupSection";
import { Drafts } from "./Drafts";
import { startBlankDraft, startDraft } from "./draftActions";
import { IdeaInvitation } from "./IdeaInvitation";
import { JourneyRow } from "./JourneyRow";
import { Masthead } from "./Masthead";
import { chooseFile, openFile } from "./opening";
import { shelf } from "./shelf";
import { WorldTile } from "./WorldTile";
import "./Library.css";

/** The first screen: journeys to carry on with, and worlds to play. It needs no Python. */
export function Library() {
  const entries = journeys.value;
  return (
    <div class="library">
      <Masthead />
      <main class="library-page">
        <div class="stack library-notices">
          <SiteNotices />
          <UpdateNotice />
          <BackupReminder />
        </div>
        {entries.length > 0 && (
          <section aria-labelledby="journeys-heading">
            <div class="library-heading row">
              <h2 id="journeys-heading">Your journeys</h2>
            </div>
            <ul class="bare-list library-journeys">
              {entries.map((entry) => (
                <JourneyRow
                  key={entry.card.id}
                  entry={entry}
                  latest={entries.find(({ card }) => card.world_id === entry.card.world_id) === entry}
                />
              ))}
            </ul>
          </section>
        )}
        {site().editor && <Drafts />}
        {site().editor && !site().kiosk && <IdeaInvitation />}
        <section aria-labelledby="worlds-heading">
          <div class="library-heading row">
            <h2 id="worlds-heading">Worlds</h2>
            <div class="cluster">
              {site().editor && (
                <>
                  <Button variant="quiet" size="small" icon="plus" onClick={() => startDraft()}>
                    New world
                  </Button>
                  <Button
                    variant="quiet"
                    size="small"
                    icon="map"
                    onClick={() => navigate({ screen: "template" })}
                  >
                    From a template
                  </Button>
                  <Button variant="quiet" size="small" icon="quill" onClick={startBlankDraft}>
                    Blank world
                  </Button>
                </>
              )}
              <FileButton
                variant="quiet"
                size="small"
                icon="folder"
                onFile={(file) => openFile(file, "world")}
              >
                Open a world
              </FileButton>
              <FileButton
                variant="quiet"
                size="small"
                icon="upload"
                onFile={(file) => openFile(file, "journey")}
              >
                Import a journey
              </FileButton>
              {site().editor && (
                <Button variant="quiet" size="small" icon="upload" onClick={chooseFile}>
                  Import a card or lore book
                </Button>
              )}
            </div>
          </div>
          {shelf.value.length > 0 ? (
            <ul class="bare-list library-worlds">
              {shelf.value.map((world) => (
                <WorldTile key={world.id} world={world} />
              ))}
            </ul>
          ) : (
            <EmptyState icon="book" title="The shelf is empty">
              Open a .world file, or drop one on this page.
            </EmptyState>
          )}
        </section>
        <BackupSection />
      </main>
      <footer class="library-page library-foot row">
        <p class="muted">Told by: {storytellerName()}</p>
        <Button variant="quiet" size="small" onClick={() => openOverlay("credits")}>
          Credits
        </Button>
      </footer>
    </div>
  );
}
