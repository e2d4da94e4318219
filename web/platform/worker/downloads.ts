// The worker's only way to the network. A page's CSP does not govern a worker, so the rule that the
// engine requests nothing but the site's own files is kept here.
import { ConnectionLost, isPassing, retrying } from "../connection";

/** The worker's script is one folder below the site's root. */
export const siteRoot = new URL("../", self.location.href).href;

/** A file is asked for again for this long. After that, whatever needed it begins anew. */
const BLIP_MS = 500;

/** Replaces `fetch`, which Pyodide and micropip also call, and reports each chunk that arrives. */
export function superviseDownloads(onBytes: (count: number) => void, onFailure: (error: Error) => void) {
  const plainFetch = self.fetch.bind(self);
  // Pyodide asks for its standard library long before it looks at the outcome. `onFailure` has been told by then.
  self.addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof ConnectionLost) event.preventDefault();
  });
  self.fetch = async (input, options) => {
    const url = new URL(input instanceof Request ? input.url : input, siteRoot).href;
    if (!url.startsWith(siteRoot)) throw new TypeError(`The engine may not request ${url}`);
    const failure = (cause: string, passing = true) => {
      const message = `${url.slice(url.lastIndexOf("/") + 1)} could not be downloaded (${cause}).`;
      return passing ? new ConnectionLost(message) : new Error(message);
    };
    const open = async () => {
      const reply = await plainFetch(url, options).catch(() => Promise.reject(failure("no connection")));
      if (!reply.ok) throw failure(`HTTP ${reply.status}`, isPassing(reply.status));
      return reply;
    };
    const response = await retrying(open, AbortSignal.timeout(BLIP_MS)).catch((error) => {
      onFailure(error);
      throw error;
    });
    count(response.clone(), onBytes).catch(() => onFailure(failure("the connection was lost")));
    return url.endsWith(".wasm") ? typedAsWasm(response) : response;
  };
}

async function count(response: Response, onBytes: (count: number) => void) {
  const reader = response.body?.getReader();
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read())
    onBytes(chunk.value.length);
}

/** Some hosts mislabel WebAssembly. A right label is left alone, as only then is compiled code cached. */
function typedAsWasm(response: Response): Response {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}
