/** The player's named connections. The one in use is in `storyteller`, and the rest in `leftConnections`. */
import type { Preset } from "../../generated/protocol";
import { randomId } from "../random";
import { leftConnections, type NamedConnection, storyteller } from "./storyteller";

export type KnownConnection = NamedConnection & { id: string; preset: Preset["id"] };

/** Every field is here, so that nothing of one connection is carried over to the next. */
const BLANK: Record<keyof NamedConnection, undefined | "" | false> = {
  id: undefined,
  name: "",
  preset: undefined,
  base_url: "",
  model: "",
  referee_model: "",
  referee_id: "",
  context_tokens: undefined,
  context_detected: false,
  temperature: undefined,
  top_p: undefined,
  top_k: undefined,
  min_p: undefined,
  repetition_penalty: undefined,
  frequency_penalty: undefined,
  presence_penalty: undefined,
  reasoning: undefined,
  extra_fields: "",
};

export function currentConnection(): KnownConnection {
  const settings = storyteller.current.value;
  const { preset = "builtin", id = preset } = settings;
  return { ...Object.fromEntries(Object.entries(settings).filter(([name]) => name in BLANK)), preset, id };
}

export function allConnections(): KnownConnection[] {
  const current = currentConnection();
  const all = { ...leftConnections.current.value, [current.id]: current };
  return Object.entries(all).flatMap(([id, one]) => {
    // In earlier releases the id was the preset, and all connections shared one temperature.
    const earlier = { preset: id as Preset["id"], temperature: current.temperature };
    return one ? { ...(one.preset ? { preset: one.preset } : earlier), ...one, id } : [];
  });
}

/** The one that was in use stays as it was left. */
export function switchTo(connection: KnownConnection) {
  leftConnections.change(Object.fromEntries(allConnections().map((one) => [one.id, one])));
  storyteller.change({ ...(BLANK as NamedConnection), ...connection });
}

export function addConnection(fields: Omit<KnownConnection, "id">): string {
  const id = randomId();
  switchTo({ ...fields, id });
  return id;
}

/** Goes to a preset's first connection, which is made if there is none. */
export function switchStoryteller(preset: Preset["id"], usualAddress: string) {
  const known = allConnections().find((one) => one.preset === preset);
  if (known) switchTo(known);
  else addConnection({ preset, base_url: usualAddress });
}

/** The built-in storyteller takes its place, since the story goes only where the player has sent it. */
export function deleteCurrentConnection() {
  const { id } = currentConnection();
  switchStoryteller("builtin", "");
  const served = allConnections().filter((one) => one.referee_id === id);
  leftConnections.change({
    ...Object.fromEntries(served.map((one) => [one.id, { ...one, referee_id: "" }])),
    [id]: undefined,
  });
}
