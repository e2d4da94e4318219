import type { Preset } from "../../generated/protocol";
import { allConnections, currentConnection, type KnownConnection } from "../../platform/engine/connections";

export interface SavedConnection {
  connection: KnownConnection;
  /** Its name or its preset's, with a number if another has the same. */
  label: string;
}

/** The connections to servers, by name. A provider that was only looked at is not among them. */
export function savedConnections(presets: Preset[]): SavedConnection[] {
  const { id, referee_id } = currentConnection();
  const labels = new Set<string>();
  const saved = allConnections().flatMap((connection) => {
    const preset = presets.find((one) => one.id === connection.preset);
    if (!preset || preset.key === "none") return [];
    const setUp = connection.name || connection.model || connection.base_url !== preset.base_url;
    if (!setUp && connection.id !== id && connection.id !== referee_id) return [];
    const name = connection.name?.trim() || preset.name;
    let label = name;
    for (let number = 2; labels.has(label); number++) label = `${name} ${number}`;
    labels.add(label);
    return { connection, label };
  });
  return saved.sort((one, other) => one.label.localeCompare(other.label));
}
