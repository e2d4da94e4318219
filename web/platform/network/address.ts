/** Endpoint addresses as people type them. */

const LOCAL_HOST =
  /^(localhost|\[[\da-f:]+\]|\d+(\.\d+){3}|[^./:]+|[^/:]+\.(local|lan|localhost))(:\d+)?(\/|$)/i;

/** The address with its scheme: a bare local one gets http, any other https. */
export function completeAddress(typed: string): string {
  const address = typed.trim();
  if (!address || address.includes("://")) return address;
  return `${LOCAL_HOST.test(address) ? "http" : "https"}://${address}`;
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
