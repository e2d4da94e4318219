import { useEffect, useState } from "preact/hooks";
import type { Preset } from "../../generated/protocol";
import { currentConnection, switchStoryteller } from "../../platform/engine/connections";
import { engineStatus, run } from "../../platform/engine/engine";
import { SelectField } from "../../ui/controls/SelectField";
import { Notice } from "../../ui/display/Notice";
import { messageOf } from "../../ui/overlays/toast";
import { EngineProgress } from "../EngineProgress";
import { ConnectionFields } from "./ConnectionFields";
import { ConnectionSwitch } from "./ConnectionSwitch";
import { LocalModelFields } from "./LocalModelFields";
import { NameFields } from "./NameFields";
import { SamplerFields } from "./SamplerFields";
import { savedConnections } from "./savedConnections";
import { TellingFields } from "./TellingFields";
import { TokenCount } from "./TokenCount";
import "./StorytellerSettings.css";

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
  const current = currentConnection();
  const preset = presets?.find(({ id }) => id === current.preset) ?? presets?.[0];
  if (!presets || !preset) return <EngineProgress label="Loading…" />;
  const saved = savedConnections(presets);
  const choose = (id: string) => {
    const next = presets.find((other) => other.id === id) ?? preset;
    switchStoryteller(next.id, next.base_url);
  };

  return (
    <div class="stack">
      <ConnectionSwitch saved={saved} />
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
            <ConnectionFields key={current.id} preset={preset} />
          )}
          <div class="storyteller-folds column">
            <TellingFields key={`telling-${current.id}`} preset={preset} saved={saved} />
            {preset.id !== "browser" && (
              <>
                <SamplerFields key={`samplers-${current.id}`} preset={preset} />
                <NameFields preset={preset} saved={saved} />
              </>
            )}
          </div>
          <TokenCount />
        </>
      )}
    </div>
  );
}
