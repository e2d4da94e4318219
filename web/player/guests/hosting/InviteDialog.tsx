import { useRef, useState } from "preact/hooks";
import { visiting } from "../../../platform/kiosk";
import { isLoopback, relayProblem } from "../../../platform/relay/address";
import { slot } from "../../../platform/storage/slots";
import { Button } from "../../../ui/controls/Button";
import { Checkbox } from "../../../ui/controls/Checkbox";
import { Field } from "../../../ui/controls/Field";
import { Segmented } from "../../../ui/controls/Segmented";
import { TextField } from "../../../ui/controls/TextField";
import { Notice } from "../../../ui/display/Notice";
import { Dialog } from "../../../ui/overlays/Dialog";
import { reportingFailure, toast } from "../../../ui/overlays/toast";
import { QrCode } from "../QrCode";
import { GuestList, Knocks, RelayTrouble } from "./Guests";
import type { Room } from "./room";

const TITLE = "Invite friends";
const ORDERS = [
  { value: "free", label: "Whoever speaks first" },
  { value: "strict", label: "Strict turns" },
] as const;

/** At set-up the dialog is inside the form that begins the journey. */
const keepEnter = (event: KeyboardEvent) => event.key === "Enter" && event.preventDefault();

const lastRelay = slot<string>("always", "relay");

/** The link, and the table. Nothing here leads anywhere, since a kiosk's visitor sees it too. */
export function InviteDialog({
  room,
  onClose,
  onStop,
}: {
  room: Room;
  onClose: () => void;
  onStop: () => void;
}) {
  const box = useRef<HTMLInputElement>(null);
  const { table, link } = room;
  const { relay, anyone = false } = room.kept.value;
  const copy = async () => {
    box.current?.select();
    // A plain-http page has no `clipboard`.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else if (!document.execCommand("copy")) throw new Error("Copy the selected link by hand.");
    toast("The link is copied.");
  };
  const showBig = () => {
    room.showBig(true);
    onClose();
  };
  return (
    <Dialog
      title={TITLE}
      onClose={onClose}
      actions={[
        { label: "Stop inviting", variant: "quiet", run: onStop },
        table.playthrough && { label: "Big screen", icon: "expand", run: showBig },
      ]}
    >
      <div class="stack">
        <RelayTrouble room={room} />
        <Knocks room={room} />
        <div class="invitation">
          <QrCode link={link} />
          <div class="stack grow">
            <Field
              label="Invitation link"
              hint="Friends scan the code or open the link. Keep this page open."
            >
              {(control) => (
                <input {...control} ref={box} type="text" readOnly value={link} onKeyDown={keepEnter} />
              )}
            </Field>
            {!visiting() && (
              <Button size="small" icon="copy" onClick={() => reportingFailure(copy)}>
                Copy the link
              </Button>
            )}
          </div>
        </div>
        {(isLoopback(link) || isLoopback(relay)) && !visiting() && (
          <Notice>
            This link works only on this computer. For other devices, run <code>lanternfall serve --lan</code>
            .
          </Notice>
        )}
        <GuestList room={room} />
        <Segmented
          label="Outside a fight"
          options={ORDERS}
          value={table.company.value?.order ?? "free"}
          onValue={(order) => reportingFailure(() => table.arrange(order))}
        />
        <Checkbox
          label="Admit everybody who has the link"
          hint="The big screen always does."
          checked={anyone}
          onValue={(value) => room.change({ anyone: value })}
        />
      </div>
    </Dialog>
  );
}

/** For a site that names no relay. */
export function RelayDialog({ onRelay, onClose }: { onRelay: (relay: string) => void; onClose: () => void }) {
  const [relay, setRelay] = useState(() => lastRelay.read() ?? "");
  const [problem, setProblem] = useState<string>();
  const use = (event?: Event) => {
    event?.preventDefault();
    const found = relayProblem(relay.trim());
    setProblem(found);
    if (found) return;
    lastRelay.write(relay.trim());
    onRelay(relay.trim());
  };
  return (
    <Dialog
      title={TITLE}
      onClose={onClose}
      actions={[{ label: "Make the link", variant: "primary", run: use }]}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it may be inside the set-up's form, so is not one. */}
      <div class="stack" onKeyDown={(event) => event.key === "Enter" && use(event)}>
        <p>
          Your friends’ devices reach this one through a relay, which is a server that passes messages on. It
          cannot read or change the story. It does see who connects, and when.
        </p>
        <TextField
          kind="code"
          label="Relay address"
          placeholder="wss://"
          hint="Any MQTT broker that takes WebSocket connections, and that your friends can reach too."
          error={problem}
          value={relay}
          onValue={setRelay}
        />
        <p class="muted">
          In one room, <code>lanternfall serve --lan</code> brings its own relay, and needs no internet.
        </p>
      </div>
    </Dialog>
  );
}
