/** The player's choice of storyteller. The engine knows what the fields mean, and their defaults. */
import type { Connection, StorytellerSettings } from "../../generated/protocol";
import { LOCAL_CONTEXT, localModel } from "../local-model/choice";
import { completeAddress } from "../network/address";
import { site } from "../site";
import { setting } from "../storage/settings";

/** `base_url` is always filled in, even with a preset's own address: it is where requests may go. */
export interface NamedConnection extends Connection {
  /** Earlier releases kept one connection for each preset, so without an id it goes by its preset's. */
  id?: string;
  /** Blank means its preset's name. */
  name?: string;
  /** The id of another connection, which keeps the books for this one. */
  referee_id?: string;
}

type Choice = Omit<StorytellerSettings, "referee"> & NamedConnection;
type ById = Record<string, NamedConnection | undefined>;

/** The connection in use, and how the story is told. */
export const storyteller = setting<Choice>("storyteller", () => {
  const { endpoint, model } = site().options;
  return endpoint ? { preset: "custom", base_url: endpoint, model: model ?? "" } : { preset: "builtin" };
});

/** Each connection as it was left. */
export const leftConnections = setting<ById>("connections", () => ({}));

/** The settings as the engine gets them. */
export function chosenStoryteller(): StorytellerSettings & { base_url: string } {
  const { referee_id = "", ...own } = storyteller.current.value;
  const other = leftConnections.current.value[referee_id];
  const referee = other && { ...other, base_url: completeAddress(other.base_url ?? "") };
  const settings = { ...own, referee };
  if (settings.preset === "browser") {
    const model = localModel.current.value.model?.name.replace(/\.gguf$/i, "") ?? "";
    return { ...settings, base_url: "", model, context_tokens: settings.context_tokens ?? LOCAL_CONTEXT };
  }
  return {
    ...settings,
    base_url: settings.preset === "builtin" ? "" : completeAddress(settings.base_url ?? ""),
  };
}
