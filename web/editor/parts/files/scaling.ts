/** Brings a picture within the format's limits. The engine checks whatever comes out of here. */

const LONGEST_SIDE = 1536;
const MOST_BYTES = 8 * 1024 * 1024;
const KEPT_TYPES = /^image\/(png|jpeg|gif|webp|avif)$/;
const QUALITY = 0.9;

/** The file itself if it fits, and otherwise a smaller one, upright and with its transparency. */
export async function fitPicture(file: File): Promise<Blob> {
  // An SVG is never decoded here. It is only ever drawn from the `data:` address that the engine gives it.
  if ((await file.slice(0, 1024).text()).trimStart().startsWith("<")) return file;
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`“${file.name}” cannot be read as a picture. Use PNG, JPEG, WebP, GIF, AVIF or SVG.`);
  });
  try {
    const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
    if (scale === 1 && file.size <= MOST_BYTES && KEPT_TYPES.test(file.type)) return file;
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.round(bitmap.width * scale));
    canvas.height = Math.max(1, Math.round(bitmap.height * scale));
    const context = canvas.getContext("2d");
    if (context) context.imageSmoothingQuality = "high";
    context?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    // A name can lie about a JPEG, and that format has no transparency. Without WebP a browser writes PNG.
    const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
    const type = first === 0xff && second === 0xd8 ? "image/jpeg" : "image/webp";
    const scaled = context && (await new Promise<Blob | null>((done) => canvas.toBlob(done, type, QUALITY)));
    if (!scaled) throw new Error(`This browser could not scale “${file.name}” down.`);
    return scaled;
  } finally {
    bitmap.close();
  }
}
