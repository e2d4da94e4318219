// The worker's only way to the network. A page's CSP does not govern a worker, so the rule that the
// engine requests nothing but the site's own files is kept here.

/** The worker's script is one folder below the site's root. */
export const siteRoot = new URL("../", self.location.href).href;

/** Replaces `fetch`, which Pyodide and micropip also call, and reports each chunk that arrives. */
export function superviseDownloads(onBytes: (count: number) => void, onFailure: (error: Error) => void) {
  const plainFetch = self.fetch.bind(self);
  self.fetch = async (input, options) => {
    const url = new URL(input instanceof Request ? input.url : input, siteRoot).href;
    if (!url.startsWith(siteRoot)) throw new TypeError(`The engine may not request ${url}`);
    const fail = (cause: string) => {
      const error = new Error(`${url.slice(url.lastIndexOf("/") + 1)} could not be downloaded (${cause}).`);
      onFailure(error);
      return error;
    };
    const response = await plainFetch(url, options).catch(() => Promise.reject(fail("no connection")));
    if (!response.ok) throw fail(`HTTP ${response.status}`);
    count(response.clone(), onBytes).catch(() => fail("the connection was lost"));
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
