import { useEffect, useState } from "preact/hooks";
import { closeOverlay } from "../../platform/router";
import { siteFile } from "../../platform/site";
import { Disclosure } from "../../ui/controls/Disclosure";
import { Section } from "../../ui/display/Section";
import { Dialog } from "../../ui/overlays/Dialog";
import { messageOf } from "../../ui/overlays/toast";
import "./Credits.css";

export function Credits() {
  const [notices, setNotices] = useState("Loading…");
  useEffect(() => void siteFile("notices.txt").catch(messageOf).then(setNotices), []);
  return (
    <Dialog title="Credits" onClose={closeOverlay} wide>
      <div class="stack credits">
        <p>
          This site is made with Lanternfall, which is free software under the MIT licence. It has no accounts
          and no tracking, and it talks to no server but its own and the one that you choose for a model.
        </p>
        <div>
          <Section title="Type">
            <p>Literata, by TypeTogether, under the SIL Open Font License.</p>
          </Section>
          <Section title="Game icons">
            <p>By Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.</p>
          </Section>
          <Section title="Software">
            <p>Python runs here thanks to Pyodide, and the pages are drawn by Preact.</p>
          </Section>
        </div>
        <Disclosure summary="Every library and its licence">
          <pre>{notices}</pre>
        </Disclosure>
      </div>
    </Dialog>
  );
}
