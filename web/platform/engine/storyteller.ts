/** The player's choice of storyteller. The engine knows what the fields mean, and their defaults. */
import type { StorytellerSettings } from "../../generated/protocol";
import { completeAddress } from "../network/address";
import { site } from "../site";
import { setting } from "../storage/settings";

/** `base_url` is always filled in, even with a preset's own address: it is where requests may go. */
export const storyteller = setting<StorytellerSettings>("storyteller", () => {
  const { endpoint, model } = site().options;
  return endpoint ? { preset: "custom", base_url: endpoint, model: model ?? "" } : { preset: "builtin" };
});

/** The settings as the engine gets them. */
export function chosenStoryteller(): StorytellerSettings & { base_url: string } {
  const settings = storyteller.current.value;
  return {
    ...settings,
    base_url: settings.preset === "builtin" ? "" : completeAddress(settings.base_url ?? ""),
  };
}
