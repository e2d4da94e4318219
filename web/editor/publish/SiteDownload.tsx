import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../../platform/download";
import { formatSize } from "../../platform/sizes";
import { setting } from "../../platform/storage/settings";
import { reveal } from "../../ui/behaviour/reveal";
import { Button } from "../../ui/controls/Button";
import { Checkbox } from "../../ui/controls/Checkbox";
import { TextField } from "../../ui/controls/TextField";
import { Notice } from "../../ui/display/Notice";
import { Progress } from "../../ui/display/Progress";
import { messageOf } from "../../ui/overlays/toast";
import { useDraft } from "../draft/useDraft";
import { type KioskEntries, KioskFields, USUAL_KIOSK } from "./KioskFields";
import { makeSite, type Stage } from "./publishing";

const ITCH_BYTES = 500e6;

const choices = setting("publishing", () => ({ editor: true }));

interface Status {
  stage?: Stage;
  failure?: string;
  made?: { name: string; size: number; lacksRuntime: boolean };
}

/** A site's options, its button, and how making it went. Closing the dialog stops it. */
export function SiteDownload({ blocked }: { blocked: boolean }) {
  const draft = useDraft();
  const { editor } = choices.current.value;
  // Never a stored setting, which would keep the PIN as it was typed.
  const [kiosk, setKiosk] = useState<KioskEntries>();
  const [relay, setRelay] = useState("");
  const [{ stage, failure, made }, setStatus] = useState<Status>({});
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function publish() {
    running.current = new AbortController();
    const stop = running.current.signal;
    const show = (status: Status) => stop.aborted || setStatus(status);
    show({ stage: { label: "Gathering the player…", fraction: 0 } });
    try {
      const site = await makeSite(draft, {
        editor,
        kiosk,
        relay,
        stop,
        onStage: (next) => show({ stage: next }),
      });
      download(site.name, site.data);
      show({ made: { name: site.name, size: site.data.length, lacksRuntime: site.lacksRuntime } });
    } catch (error) {
      show({ failure: messageOf(error) });
    }
  }

  function cancel() {
    running.current?.abort();
    setStatus({});
  }

  return (
    <div class="publish-way">
      <p class="muted">A zip for a static host. Players need only a browser, and can play offline.</p>
      <Checkbox
        label="Include the editor"
        hint={
          kiosk
            ? "Only the operator can reach it, with the PIN."
            : "Visitors can edit a copy of your world, secrets and all, and make their own."
        }
        checked={editor}
        disabled={stage !== undefined}
        onValue={(wanted) => choices.change({ editor: wanted })}
      />
      <Checkbox
        label="Kiosk"
        hint="For one visitor after another, as in a museum. Nothing is saved, and it starts over when left."
        checked={kiosk !== undefined}
        disabled={stage !== undefined}
        onValue={(wanted) => setKiosk(wanted ? USUAL_KIOSK : undefined)}
      />
      {kiosk && <KioskFields entries={kiosk} onEntries={setKiosk} />}
      <TextField
        kind="code"
        label="Relay for guests"
        placeholder="wss://"
        hint="Optional. An MQTT broker through which friends join from their own devices. Without one, each host enters their own, and a kiosk has no guests."
        disabled={stage !== undefined}
        value={relay}
        onValue={setRelay}
      />
      <div class="publish-run row">
        {stage ? (
          <Button onClick={cancel}>Cancel</Button>
        ) : (
          <Button variant="primary" icon="download" disabled={blocked} onClick={publish}>
            Download site
          </Button>
        )}
        {stage && <Progress {...stage} />}
      </div>
      {failure && (
        <div ref={reveal}>
          <Notice tone="bad" title="The site was not made">
            {failure}
          </Notice>
        </div>
      )}
      {made && (
        <div ref={reveal}>
          <Notice tone="good" title={`${made.name}, ${formatSize(made.size)}`}>
            <p>
              {made.size > ITCH_BYTES
                ? `That is over itch.io’s ${formatSize(ITCH_BYTES)}. Unpack it onto another host.`
                : "Upload the zip to itch.io as an HTML game, or unpack it onto another host."}{" "}
              To try it first, unpack it and run <code>python3 serve.py</code>.
            </p>
            {made.lacksRuntime && (
              <p>Its players cannot run a model in their browser. Publish while online to include that.</p>
            )}
          </Notice>
        </div>
      )}
    </div>
  );
}
