import { deletePersona, type Persona, personas, savePersona } from "../../platform/storage/personas";
import { Button } from "../../ui/Button";
import { confirm } from "../../ui/questions";
import { TextField } from "../../ui/TextField";

// The engine's limits on a character's name and description.
const LONGEST = { name: 120, description: 8000 };

/** A character of the player's own. What is typed counts for this journey whether or not it is saved. */
export function PersonaFields({ draft, onDraft }: { draft: Persona; onDraft: (draft: Persona) => void }) {
  const stored = personas.value.find(({ id }) => id === draft.id);
  const unchanged = stored?.name === draft.name.trim() && stored.description === draft.description;
  const unsaveable = unchanged || !draft.name.trim();
  const remove = async ({ id, name }: Persona) => {
    const text = "Journeys that you have begun as this persona are not changed.";
    if (!(await confirm({ title: `Delete ${name}?`, text, action: "Delete", danger: true }))) return;
    deletePersona(id);
    onDraft({ id: "", name: "", description: "" });
  };
  return (
    <div class="stack cast-persona">
      <TextField
        label="Your name"
        maxLength={LONGEST.name}
        value={draft.name}
        onValue={(name) => onDraft({ ...draft, name })}
      />
      <TextField
        label="About you"
        rows={3}
        maxLength={LONGEST.description}
        value={draft.description}
        onValue={(description) => onDraft({ ...draft, description })}
      />
      <div class="cluster">
        <Button
          size="small"
          icon={unchanged ? "check" : "person"}
          aria-disabled={unsaveable}
          onClick={() => unsaveable || onDraft({ ...draft, id: savePersona(draft) })}
        >
          {unchanged ? "Saved" : stored ? "Save changes" : "Save as a persona"}
        </Button>
        {stored ? (
          <Button size="small" variant="quiet" icon="trash" onClick={() => remove(stored)}>
            Delete persona
          </Button>
        ) : (
          <span class="muted">To play again, in any world.</span>
        )}
      </div>
    </div>
  );
}
