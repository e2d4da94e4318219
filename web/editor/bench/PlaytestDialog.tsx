import { useState } from "preact/hooks";
import { hasModel } from "../../player/settings/NoModel";
import { storytellerName } from "../../player/storytellerName";
import type { Action } from "../../ui/controls/Actions";
import { SelectField } from "../../ui/controls/SelectField";
import { Dialog } from "../../ui/overlays/Dialog";
import { useDraft } from "../draft/useDraft";
import { Blocked } from "./Blocked";
import { useFindings } from "./findings";
import { startPlaytest, withoutModel } from "./playtests";
import { StartFields, usualStart } from "./StartFields";

/** Asks where to begin a playtest, and as whom. */
export function PlaytestDialog({ onClose }: { onClose: () => void }) {
  const draft = useDraft();
  const { errors } = useFindings();
  const [start, setStart] = useState(() => usualStart(draft));
  const begin: Action = {
    label: "Playtest from here",
    variant: "primary",
    icon: "play",
    disabled: errors.length > 0,
    run: () => startPlaytest(draft, start),
  };
  return (
    <Dialog title="Playtest" onClose={onClose} actions={[begin]}>
      <div class="stack">
        {errors.length > 0 ? (
          <Blocked errors={errors} onGo={onClose} />
        ) : (
          <>
            <StartFields start={start} onStart={setStart} />
            {hasModel() && (
              <SelectField
                label="Told by"
                hint="A model spends tokens, as in any journey."
                value={withoutModel.value ? "builtin" : "model"}
                options={[
                  { value: "model", label: storytellerName() },
                  { value: "builtin", label: "Built-in storyteller" },
                ]}
                onValue={(teller) => (withoutModel.value = teller === "builtin")}
              />
            )}
            <p class="muted">
              You begin there with what a new journey has. The State tab shows flags, rules and hidden things.
              Nothing is kept in the library.
            </p>
          </>
        )}
      </div>
    </Dialog>
  );
}
