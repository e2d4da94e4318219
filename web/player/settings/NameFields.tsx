import type { Preset } from "../../generated/protocol";
import {
  addConnection,
  currentConnection,
  deleteCurrentConnection,
  type KnownConnection,
} from "../../platform/engine/connections";
import { storyteller } from "../../platform/engine/storyteller";
import { completeAddress, originOf } from "../../platform/network/address";
import { enterKey } from "../../platform/network/keys";
import { Button } from "../../ui/controls/Button";
import { Disclosure } from "../../ui/controls/Disclosure";
import { TextField } from "../../ui/controls/TextField";
import { confirm } from "../../ui/overlays/questions";
import { toast } from "../../ui/overlays/toast";
import type { SavedConnection } from "./savedConnections";

const LONGEST_NAME = 60;

/** Names, copies or deletes the connection in use. */
export function NameFields({ preset, saved }: { preset: Preset; saved: SavedConnection[] }) {
  const current = currentConnection();
  const label = saved.find(({ connection }) => connection.id === current.id)?.label ?? preset.name;

  function duplicate() {
    const name = `${label.slice(0, LONGEST_NAME - 5)} copy`;
    if (!current.name) storyteller.change({ name: label }); // Or it might not be listed once it is left.
    addConnection({ ...current, name });
    toast(`You are now editing “${name}”.`);
  }

  async function remove() {
    const origin = serverOf(current);
    const shared = saved.some(
      ({ connection }) => connection.id !== current.id && serverOf(connection) === origin,
    );
    const key = shared
      ? "Its key stays, since another connection uses that server."
      : "Its key is forgotten.";
    const text = `The built-in storyteller takes over until you choose another. ${key}`;
    if (!(await confirm({ title: `Delete “${label}”?`, text, action: "Delete", danger: true }))) return;
    if (origin && !shared) enterKey(origin, { secret: "", remembered: false });
    deleteCurrentConnection();
  }

  return (
    <Disclosure summary="Name, copy or delete">
      <div class="stack">
        <TextField
          label="Connection name"
          maxLength={LONGEST_NAME}
          placeholder={preset.name}
          hint="Each provider that you set up is kept as a connection. For a second model or server of this kind, duplicate it."
          value={current.name ?? ""}
          onValue={(name) => storyteller.change({ name })}
        />
        <div class="cluster">
          <Button icon="copy" onClick={duplicate}>
            Duplicate
          </Button>
          <Button icon="trash" variant="quiet" onClick={remove}>
            Delete this connection
          </Button>
        </div>
      </div>
    </Disclosure>
  );
}

function serverOf({ base_url = "" }: KnownConnection): string | undefined {
  return originOf(completeAddress(base_url));
}
