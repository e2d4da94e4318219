/** What the author called a file, without the folder and the hash that it has been given. */
export function fileTitle(path: string): string {
  return path.replace(/^.*\//, "").replace(/-[0-9a-f]{8}(?=\.\w+$)/, "");
}
