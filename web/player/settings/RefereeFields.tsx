import { currentConnection } from "../../platform/engine/connections";
import { storyteller } from "../../platform/engine/storyteller";
import { SelectField } from "../../ui/controls/SelectField";
import { TextField } from "../../ui/controls/TextField";
import type { SavedConnection } from "./savedConnections";

/** Who reads the player's actions and keeps the books: this model, another on its server, or another connection. */
export function RefereeFields({ saved }: { saved: SavedConnection[] }) {
  const { id, preset, referee_id, referee_model = "" } = currentConnection();
  const others = saved.filter(({ connection }) => connection.id !== id);
  const chosen = others.find(({ connection }) => connection.id === referee_id)?.connection;
  const model = chosen && (chosen.referee_model || chosen.model || "its model");
  return (
    <>
      {others.length > 0 && (
        <SelectField
          label="Who keeps the books"
          hint={
            chosen
              ? `The referee is ${model}, with that connection’s key and tuning. It is sent the story too.`
              : "The referee reads your actions and records what changed. It can be on another server."
          }
          value={chosen?.id ?? ""}
          options={[
            { value: "", label: "This connection" },
            ...others.map(({ connection, label }) => ({ value: connection.id, label })),
          ]}
          onValue={(referee_id) => storyteller.change({ referee_id })}
        />
      )}
      {!chosen && preset !== "browser" && (
        <TextField
          label="Referee"
          kind="code"
          maxLength={300}
          hint="The name of a cheaper model on the same server, to read your actions and keep the books. Leave it empty to use one for everything."
          value={referee_model}
          onValue={(referee_model) => storyteller.change({ referee_model })}
        />
      )}
    </>
  );
}
