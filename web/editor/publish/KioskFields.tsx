import { Checkbox } from "../../ui/controls/Checkbox";
import { NumberField } from "../../ui/controls/NumberField";
import { TextField } from "../../ui/controls/TextField";

export interface KioskEntries {
  pin: string;
  idle: number | undefined;
  endpoint: string;
  model: string;
  typing: boolean;
}

export const USUAL_KIOSK: KioskEntries = { pin: "", idle: undefined, endpoint: "", model: "", typing: false };

interface Props {
  entries: KioskEntries;
  onEntries: (entries: KioskEntries) => void;
}

/** How a published kiosk is set up. The engine judges what is entered. */
export function KioskFields({ entries, onEntries }: Props) {
  const change = (changes: Partial<KioskEntries>) => onEntries({ ...entries, ...changes });
  return (
    <fieldset class="publish-kiosk" aria-label="Kiosk options">
      <TextField
        label="Operator’s PIN"
        hint="4 to 12 digits. With none, nobody can reach settings or the editor."
        kind="number"
        value={entries.pin}
        onValue={(pin) => change({ pin })}
      />
      <NumberField
        label="Idle time, in seconds"
        hint="Left alone for this long, it starts over."
        whole
        min={1}
        max={3600}
        placeholder="90"
        value={entries.idle}
        onValue={(idle) => change({ idle })}
      />
      <TextField
        label="Endpoint"
        hint="An OpenAI-compatible server. Enter any key at the kiosk itself."
        kind="code"
        placeholder="Built-in storyteller"
        value={entries.endpoint}
        onValue={(endpoint) => change({ endpoint })}
      />
      <TextField
        label="Model"
        hint="The name to ask that server for."
        kind="code"
        disabled={!entries.endpoint.trim()}
        value={entries.model}
        onValue={(model) => change({ model })}
      />
      <Checkbox label="Let visitors type" checked={entries.typing} onValue={(typing) => change({ typing })} />
    </fieldset>
  );
}
