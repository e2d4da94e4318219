/** Hands a file to the browser to save. */
export function download(name: string, data: Uint8Array) {
  // Typed as plain bytes, so that the URL can never be opened as a page of this origin.
  const url = URL.createObjectURL(new Blob([data as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
