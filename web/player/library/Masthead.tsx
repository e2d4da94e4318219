import { install } from "../../platform/install";
import { openOverlay } from "../../platform/router";
import { Button } from "../../ui/Button";
import { storytellerName } from "../storytellerName";
import { Lanterns } from "./Lanterns";
import "./Masthead.css";

/** The head of the library: a strip of night sky with the site's name. */
export function Masthead({ title }: { title: string }) {
  return (
    <header class="masthead">
      <div class="library-page masthead-page">
        <Lanterns />
        <div class="masthead-words">
          <h1 dir="auto">{title}</h1>
          <p>Worlds that keep their own rules, and stories that are yours.</p>
          <div class="cluster">
            <Button size="small" icon="settings" onClick={() => openOverlay("settings")}>
              Settings
            </Button>
            {install.value && (
              <Button size="small" icon="download" onClick={install.value}>
                Install
              </Button>
            )}
            <span class="masthead-teller">{storytellerName()}</span>
          </div>
        </div>
      </div>
    </header>
  );
}
