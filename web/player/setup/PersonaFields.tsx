import { useRef, useState } from "preact/hooks";
import { visiting } from "../../platform/kiosk";
import { deletePersona, type Persona, personas, savePersona } from "../../platform/storage/personas";
import { Button } from "../../ui/controls/Button";
import { TextField } from "../../ui/controls/TextField";
import { confirm } from "../../ui/overlays/questions";
import { reportingFailure } from "../../ui/overlays/toast";

// The engine's limits on a character's name and description.
const LONGEST = { name: 120, description: 8000 };

interface Props {
  draft: Persona;
  /** It is not the first player's. */
  other: boolean;
  onDraft: (draft: Persona) => void;
}

/** A character of the player's own. What is typed counts for this journey whether or not it is saved. */
export function PersonaFields({ draft, other, onDraft }: Props) {
  const stored = personas.value.find(({ id }) => id === draft.id);
  const unchanged = stored?.name === draft.name.trim() && stored.description === draft.description;
  const [saving, setSaving] = useState(false);
  const unsaveable = saving || unchanged || !draft.name.trim();
  // Typing goes on while the store is written, and must not be undone when that ends.
  const latest = useRef({ draft, onDraft });
  latest.current = { draft, onDraft };
  const save = async () => {
    setSaving(true);
    const id = await savePersona(draft).finally(() => setSaving(false));
    if (latest.current.draft.id === draft.id) latest.current.onDraft({ ...latest.current.draft, id });
  };
  const remove = async ({ id, name }: Persona) => {
    const text = "Journeys that you have begun as this persona are not changed.";
    if (!(await confirm({ title: `Delete ${name}?`, text, action: "Delete", danger: true }))) return;
    await deletePersona(id);
    onDraft({ id: "", name: "", description: "" });
  };
  return (
    <div class="stack cast-persona">
      <TextField
        label={other ? "Their name" : "Your name"}
        maxLength={LONGEST.name}
        value={draft.name}
        onValue={(name) => onDraft({ ...draft, name })}
      />
      <TextField
        label={other ? "About them" : "About you"}
        rows={3}
        maxLength={LONGEST.description}
        value={draft.description}
        onValue={(description) => onDraft({ ...draft, description })}
      />
      {!visiting() && (
        <div class="cluster">
          <Button
            size="small"
            icon={unchanged ? "check" : "person"}
            aria-disabled={unsaveable}
            onClick={() => unsaveable || reportingFailure(save)}
          >
            {unchanged ? "Saved" : stored ? "Save changes" : "Save as a persona"}
          </Button>
          {stored ? (
            <Button
              size="small"
              variant="quiet"
              icon="trash"
              onClick={() => reportingFailure(() => remove(stored))}
            >
              Delete persona
            </Button>
          ) : (
            <span class="muted">To play again, in any world.</span>
          )}
        </div>
      )}
    </div>
  );
}
