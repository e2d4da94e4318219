import { install } from "../../platform/install";
import { openOverlay } from "../../platform/router";
import { site } from "../../platform/site";
import { Button } from "../../ui/controls/Button";
import { Lanterns } from "./Lanterns";
import { OfflineStatus } from "./OfflineStatus";
import "./Masthead.css";

/** The head of the library: a strip of night sky with the site's name. */
export function Masthead() {
  const { title, worlds } = site();
  // A site that is named after its only world lets that world's cover do the talking.
  const modest = worlds.length === 1 && worlds[0]?.title === title;
  return (
    <header class={modest ? "masthead masthead-modest" : "masthead"}>
      <div class="library-page masthead-page">
        <Lanterns />
        <div class="masthead-words">
          <h1 dir="auto">{title}</h1>
          {!modest && <p>Worlds that keep their own rules, and stories that are yours.</p>}
          <div class="cluster">
            <Button size="small" icon="settings" onClick={() => openOverlay("settings")}>
              Settings
            </Button>
            {install.value && (
              <Button size="small" icon="download" onClick={install.value}>
                Install
              </Button>
            )}
            <OfflineStatus />
          </div>
        </div>
      </div>
    </header>
  );
}
