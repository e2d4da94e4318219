/** Endpoint addresses as people type them. */

const IP_ADDRESS = /^(\[[\da-f:]+\]|\d+(\.\d+){3})(:\d+)?(\/|$)/i;
const LOCAL_NAME =
  /^([^./:]+|[^/:]+\.(local|lan|home|home\.arpa|internal|localdomain|localhost))(:\d+)?(\/|$)/i;
// With no port, a Tailscale name is Tailscale's own proxy, which has a certificate.
const TAILSCALE_PORT = /^[^/:]+\.ts\.net:\d+(\/|$)/i;
const LOOPBACK = /^((.+\.)?localhost|127\.[\d.]+|\[::1\])$/;

/** The address with its scheme: a bare local one gets http, any other https. */
export function completeAddress(typed: string): string {
  const address = typed.trim();
  if (!address || address.includes("://")) return address;
  const local = [IP_ADDRESS, LOCAL_NAME, TAILSCALE_PORT].some((form) => form.test(address));
  return `${local ? "http" : "https"}://${address}`;
}

/** Whether a URL's `hostname` plainly means this device. */
export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host);
}

/** The origin of an http or https URL, and undefined for anything else. */
export function originOf(address: string): string | undefined {
  try {
    const url = new URL(address);
    return url.protocol === "http:" || url.protocol === "https:" ? url.origin : undefined;
  } catch {
    return undefined;
  }
}
