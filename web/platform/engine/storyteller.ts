/** The player's choice of storyteller. The engine knows what the fields mean, and their defaults. */
import type { Preset, StorytellerSettings } from "../../generated/protocol";
import { LOCAL_CONTEXT, localModel } from "../local-model/choice";
import { completeAddress } from "../network/address";
import { site } from "../site";
import { setting } from "../storage/settings";

/** `base_url` is always filled in, even with a preset's own address: it is where requests may go. */
export const storyteller = setting<StorytellerSettings>("storyteller", () => {
  const { endpoint, model } = site().options;
  return endpoint ? { preset: "custom", base_url: endpoint, model: model ?? "" } : { preset: "builtin" };
});

type Connection = Pick<
  StorytellerSettings,
  "base_url" | "model" | "referee_model" | "context_tokens" | "context_detected"
>;

/** Each preset's connection as it was left, so that trying another loses nothing. */
const connections = setting<Record<string, Connection>>("connections", () => ({}));

export function switchStoryteller(preset: Preset["id"], usualAddress: string) {
  const {
    preset: left = "builtin",
    base_url,
    model,
    referee_model,
    context_tokens,
    context_detected,
  } = storyteller.current.value;
  connections.change({ [left]: { base_url, model, referee_model, context_tokens, context_detected } });
  const fresh = {
    base_url: usualAddress,
    model: "",
    referee_model: "",
    context_tokens: undefined,
    context_detected: false,
  };
  storyteller.change({ preset, ...fresh, ...connections.current.value[preset] });
}

/** The settings as the engine gets them. */
export function chosenStoryteller(): StorytellerSettings & { base_url: string } {
  const settings = storyteller.current.value;
  if (settings.preset === "browser") {
    const model = localModel.current.value.model?.name.replace(/\.gguf$/i, "") ?? "";
    return { ...settings, base_url: "", model, context_tokens: settings.context_tokens ?? LOCAL_CONTEXT };
  }
  return {
    ...settings,
    base_url: settings.preset === "builtin" ? "" : completeAddress(settings.base_url ?? ""),
  };
}
