import type { Surroundings } from "../../generated/protocol";
import { framed } from "../site";
import { isLoopback } from "./address";
import { keyFor } from "./keys";

/** What the engine needs to know of this page to explain a blocked request to `origin`. */
export async function surroundings(origin: string | undefined): Promise<Surroundings> {
  return {
    origin: location.origin,
    user_agent: navigator.userAgent,
    online: navigator.onLine,
    framed,
    local_network: origin ? await localPermission(new URL(origin).hostname) : "unknown",
    has_key: keyFor(origin).secret !== "",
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
