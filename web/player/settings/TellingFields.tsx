import type { Preset } from "../../generated/protocol";
import { storyteller } from "../../platform/engine/storyteller";
import { LOCAL_CONTEXT } from "../../platform/local-model/choice";
import { Disclosure } from "../../ui/controls/Disclosure";
import { NumberField } from "../../ui/controls/NumberField";
import { Segmented } from "../../ui/controls/Segmented";
import { SelectField } from "../../ui/controls/SelectField";
import { TextField } from "../../ui/controls/TextField";
import { RefereeFields } from "./RefereeFields";
import type { SavedConnection } from "./savedConnections";

const LENGTHS = [
  { value: "short", label: "Short" },
  { value: "medium", label: "Medium" },
  { value: "long", label: "Long" },
] as const;

const REASONING = [
  { value: "auto", label: "Automatic" },
  { value: "off", label: "Off, or as little as it allows" },
  { value: "low", label: "Low" },
  { value: "medium", label: "Medium" },
  { value: "high", label: "High" },
] as const;

/** How a model should tell the story. */
export function TellingFields({ preset, saved }: { preset: Preset; saved: SavedConnection[] }) {
  const settings = storyteller.current.value;
  const { change } = storyteller;
  const local = preset.id === "browser";
  return (
    <Disclosure summary="Style and tuning">
      <div class="stack">
        <Segmented
          label="Passage length"
          value={settings.reply_length ?? "medium"}
          options={LENGTHS}
          onValue={(reply_length) => change({ reply_length })}
        />
        <TextField
          label="Style note"
          rows={2}
          maxLength={1000}
          placeholder="Dry humour, short sentences, plenty of dialogue"
          value={settings.style_note ?? ""}
          onValue={(style_note) => change({ style_note })}
        />
        <TextField
          label="Language"
          maxLength={60}
          hint="Leave it empty to follow the world and what you type."
          value={settings.language ?? ""}
          onValue={(language) => change({ language })}
        />
        <NumberField
          label="Context size"
          hint={`In tokens. ${local ? "A larger one is slower and takes more memory." : "Leave it empty, and the connection test fills it in if the server says."}`}
          placeholder={local ? String(LOCAL_CONTEXT) : "8192"}
          min={2048}
          max={10_000_000}
          whole
          value={settings.context_tokens}
          onValue={(context_tokens) => change({ context_tokens, context_detected: false })}
        />
        {preset.takes_temperature && (
          <NumberField
            label="Temperature"
            hint="Higher is wilder. Leave it empty for the usual one."
            min={0}
            max={2}
            value={settings.temperature ?? undefined}
            onValue={(temperature) => change({ temperature })}
          />
        )}
        <SelectField
          label="Reasoning"
          hint="For a model that thinks before it answers, which is slower and costs more. Automatic turns it off for the referee, and leaves narration to the server. Any other choice is for both."
          value={settings.reasoning ?? "auto"}
          options={REASONING}
          onValue={(value) => change({ reasoning: value as typeof settings.reasoning })}
        />
        <RefereeFields saved={saved} />
      </div>
    </Disclosure>
  );
}
