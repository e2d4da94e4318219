/** Reaching a plain http server on the player's own network from a secure page. */
import { isLoopback } from "./address";

/**
 * Chrome lets such a request through if it is declared local beforehand, which it then checks as it connects.
 * A name does not show where it leads, so this device is tried too. The wrong guess sends nothing.
 */
export async function fetchNearOrFar(url: string, request: RequestInit): Promise<Response> {
  const { protocol, hostname } = new URL(url);
  const mixed = location.protocol === "https:" && protocol === "http:" && !isLoopback(hostname);
  if (!mixed || !("targetAddressSpace" in Request.prototype)) return fetch(url, request);
  const within = (targetAddressSpace: string) =>
    fetch(url, { ...request, targetAddressSpace } as RequestInit);
  return within("local").catch(() => within("loopback"));
}
