import { useEffect, useState } from "preact/hooks";
import type { Preset } from "../../generated/protocol";
import { engineStatus, run } from "../../platform/engine/engine";
import { storyteller, switchStoryteller } from "../../platform/engine/storyteller";
import { SelectField } from "../../ui/controls/SelectField";
import { Notice } from "../../ui/display/Notice";
import { messageOf } from "../../ui/overlays/toast";
import { EngineProgress } from "../EngineProgress";
import { ConnectionFields } from "./ConnectionFields";
import { LocalModelFields } from "./LocalModelFields";
import { TellingFields } from "./TellingFields";
import { TokenCount } from "./TokenCount";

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
  const choose = (id: string) => {
    const next = presets.find((other) => other.id === id) ?? preset;
    switchStoryteller(next.id, next.base_url);
  };

  return (
    <div class="stack">
      <SelectField
        label="Who tells the story"
        hint={preset.help}
        value={preset.id}
        options={presets.map(({ id, name }) => ({ value: id, label: name }))}
        onValue={choose}
      />
      {preset.id === "builtin" ? (
        <Notice tone="accent" title="Want it told afresh each time?">
          Choose a language model above, on your own computer or from a provider. The rules stay with the
          engine either way, and you can change storyteller in the middle of a journey.
        </Notice>
      ) : (
        <>
          {preset.id === "browser" ? (
            <LocalModelFields />
          ) : (
            <ConnectionFields key={preset.id} preset={preset} />
          )}
          <TellingFields key={`telling-${preset.id}`} preset={preset} />
          <TokenCount />
        </>
      )}
    </div>
  );
}
