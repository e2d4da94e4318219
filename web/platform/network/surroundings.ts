import type { StorytellerSettings, Surroundings } from "../../generated/protocol";
import { framed } from "../site";
import { isLoopback, originOf } from "./address";
import { keyFor } from "./keys";

/** What the engine needs to know of this page to explain a blocked request to these servers. */
export async function surroundings({ base_url = "", referee }: StorytellerSettings): Promise<Surroundings> {
  const origin = originOf(base_url);
  return {
    origin: location.origin,
    user_agent: navigator.userAgent,
    online: navigator.onLine,
    framed,
    local_network: origin ? await localPermission(new URL(origin).hostname) : "unknown",
    has_key: keyFor(origin).secret !== "",
    referee: referee && (await surroundings(referee)),
  };
}

async function localPermission(host: string): Promise<PermissionState | "unknown"> {
  // Never ask for the older name, `local-network-access`: that crashes some versions of Chrome.
  const name = isLoopback(host) ? "loopback-network" : "local-network";
  try {
    return (await navigator.permissions.query({ name: name as PermissionName })).state;
  } catch {
    return "unknown";
  }
}
