import { useState } from "preact/hooks";
import type { BelongingView } from "../../generated/protocol";
import { TextField } from "../../ui/controls/TextField";
import { CorrectionDialog, type Outcomes } from "./CorrectionDialog";

interface Props extends Outcomes {
  /** None for something that is missing altogether. */
  held: BelongingView | undefined;
  largest: number;
}

/** Says how many of an item, or how much money, a character really has. */
export function BelongingForm({ held, largest, ...outcomes }: Props) {
  const [name, setName] = useState(held?.name ?? "");
  // Not a NumberField, which keeps its last good number while a bad one shows, and Save would send that.
  const [count, setCount] = useState(String(held?.quantity ?? 1));
  const digits = count.trim().replace(/[\s,](?=\d{3}(\D|$))/g, "");
  const quantity = Number(digits);
  const valid = /^\d+$/.test(digits) && quantity <= largest;
  const item = held?.item ?? name.trim();
  return (
    <CorrectionDialog
      {...outcomes}
      title={held ? `Correct ${held.name}` : "Add something missing"}
      action="Save"
      line={`Correction: ${name.trim()}`}
      command={valid && item !== "" && quantity !== held?.quantity && { do: "amend", item, quantity }}
    >
      {!held && <TextField label="Name" autofocus value={name} onValue={setName} />}
      <TextField
        kind="number"
        label="How many"
        hint="The right total, which may be 0."
        error={
          valid || !digits ? undefined : `Enter a whole number from 0 to ${largest.toLocaleString("en-GB")}.`
        }
        autofocus={Boolean(held)}
        value={count}
        onValue={setCount}
      />
    </CorrectionDialog>
  );
}
