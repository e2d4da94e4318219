import { useEffect, useState } from "preact/hooks";
import type { Preset } from "../../generated/protocol";
import { engineStatus, run } from "../../platform/engine/engine";
import { storyteller } from "../../platform/engine/storyteller";
import { setting } from "../../platform/storage/settings";
import { Notice } from "../../ui/Notice";
import { SelectField } from "../../ui/SelectField";
import { messageOf } from "../../ui/toast";
import { EngineProgress } from "../EngineProgress";
import { ConnectionFields } from "./ConnectionFields";
import { TellingFields } from "./TellingFields";

type Connection = Pick<
  typeof storyteller.current.value,
  "base_url" | "model" | "referee_model" | "context_tokens"
>;

/** Each preset's connection as it was left, so that trying another loses nothing. */
const connections = setting<Record<string, Connection>>("connections", () => ({}));

export function StorytellerSettings() {
  const [presets, setPresets] = useState<Preset[]>();
  const [failure, setFailure] = useState("");
  useEffect(() => {
    if (presets) return;
    setFailure("");
    run({ type: "presets" }, "presets").then(
      (result) => setPresets(result.presets),
      (error) => setFailure(messageOf(error)),
    );
  }, [engineStatus.value.phase === "failed"]);
  if (failure) return <Notice tone="bad">{failure}</Notice>;
  const preset = presets?.find(({ id }) => id === storyteller.current.value.preset) ?? presets?.[0];
  if (!presets || !preset) return <EngineProgress label="Loading…" />;

  return (
    <div class="stack">
      <SelectField
        label="Who tells the story"
        hint={preset.help}
        value={preset.id}
        options={presets.map(({ id, name }) => ({ value: id, label: name }))}
        onValue={(id) => choose(presets.find((other) => other.id === id) ?? preset)}
      />
      {preset.id === "builtin" ? (
        <Notice tone="accent" title="Want it told afresh each time?">
          Choose a language model above, on your own computer or from a provider. The rules stay with the
          engine either way, and you can change storyteller in the middle of a journey.
        </Notice>
      ) : (
        <>
          <ConnectionFields key={preset.id} preset={preset} />
          <TellingFields key={`telling-${preset.id}`} preset={preset} />
        </>
      )}
    </div>
  );
}

function choose(preset: Preset) {
  const {
    preset: left = "builtin",
    base_url,
    model,
    referee_model,
    context_tokens,
  } = storyteller.current.value;
  connections.change({ [left]: { base_url, model, referee_model, context_tokens } });
  const fresh = { base_url: preset.base_url, model: "", referee_model: "", context_tokens: undefined };
  storyteller.change({ preset: preset.id, ...fresh, ...connections.current.value[preset.id] });
}
