/** Relay addresses, and the invitations that carry one. */

export interface Invitation {
  /** The host's public key. The relay never sees it, so only those who have the link can knock. */
  hostKey: Uint8Array;
  relay: string;
  /** The world's id, by which a guest's page may find its characters before it has connected. */
  world: string;
}

export const isLoopback = (address: string) =>
  /^(localhost|127\..*|\[::1\])$/.test(new URL(address).hostname);

/** Why this page cannot use an address as a relay, if it cannot. */
export function relayProblem(address: string): string | undefined {
  try {
    const url = new URL(address);
    decodeURIComponent(url.username + url.password);
    if (url.protocol === "ws:" && location.protocol === "https:" && !isLoopback(address))
      return "A page that is served over https can use only a relay whose address starts with wss://.";
    if (/^wss?:$/.test(url.protocol)) return undefined;
  } catch {
    // It is no address at all.
  }
  return "A relay’s address starts with wss:// or ws://, as in wss://relay.example.org/mqtt.";
}

export function invitationLink(site: string, { hostKey, relay, world }: Invitation): string {
  const key = btoa(String.fromCharCode(...hostKey)).replace(
    /[+/=]/g,
    (sign) => ({ "+": "-", "/": "_" })[sign] ?? "",
  );
  return `${site}#/join/${key}?${new URLSearchParams({ world, relay })}`;
}

export function readInvitation(hash: string): Invitation | undefined {
  const [, key, query] = /^#\/join\/([\w-]{43})\?(.*)$/.exec(hash) ?? [];
  const fields = new URLSearchParams(query);
  const relay = fields.get("relay");
  if (!key || !relay) return undefined;
  const bytes = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  return {
    hostKey: Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)),
    relay,
    world: fields.get("world") ?? "",
  };
}
