// A snapshot as it is stored: under a checksum, and without its blocks of zeros, which are a third of it.
// Compressing would make it smaller still, but inflating would take longer than reading does.

const BLOCK = 65536;
const CHECKSUM = "Snapshot-Checksum";
const HEAD_SIZE = "Snapshot-Head-Size";

type Bytes = Uint8Array<ArrayBuffer>;

export interface PackedMemory {
  size: number;
  copyTo(memory: Bytes): void;
}

/**
 * The head is what Pyodide writes before the memory. The body is the head's size and the number of blocks, then a
 * word for each block that says whether it is kept, then the head and the blocks that are.
 */
export async function pack(head: Bytes, memory: Bytes): Promise<Response> {
  const blocks = blocksOf(memory);
  const kept = Uint32Array.from(blocks, (block) => Number(block.some(Boolean)));
  const parts = [Uint32Array.of(head.length, kept.length), kept, head, ...blocks.filter((_, at) => kept[at])];
  const body = await new Blob(parts).arrayBuffer();
  return new Response(body, { headers: { [CHECKSUM]: checksum(body), [HEAD_SIZE]: String(head.length) } });
}

/** Gives the head at once. It is blank until `memory` has been read and found to be what was packed. */
export function unpack(stored: Response): { head: Bytes; memory: Promise<PackedMemory> } {
  const head = new Uint8Array(Number(stored.headers.get(HEAD_SIZE)));
  const read = async (): Promise<PackedMemory> => {
    // A blob knows its size, so it is read with one copy fewer than a response is.
    const body = await (await stored.blob()).arrayBuffer();
    const [headSize, count = 0] = new Uint32Array(body, 0, 2);
    if (checksum(body) !== stored.headers.get(CHECKSUM) || headSize !== head.length)
      throw new Error("The snapshot is damaged.");
    const kept = new Uint32Array(body, 8, count);
    const headAt = kept.byteOffset + kept.byteLength;
    head.set(new Uint8Array(body, headAt, head.length));
    const copyTo = (memory: Bytes) => {
      const source = blocksOf(new Uint8Array(body, headAt + head.length));
      for (const [at, block] of blocksOf(memory).entries()) {
        if (kept[at]) block.set(source.shift() ?? []);
        else block.fill(0);
      }
    };
    return { size: count * BLOCK, copyTo };
  };
  return { head, memory: read() };
}

function blocksOf(memory: Bytes): Bytes[] {
  const length = Math.ceil(memory.length / BLOCK);
  return Array.from({ length }, (_, at) => memory.subarray(at * BLOCK, (at + 1) * BLOCK));
}

/**
 * It guards against accidents only, as whoever can write the body can write a header. Each step can be undone, so
 * damage within one word always shows. `crypto.subtle` would first copy all the bytes, which takes longer than this.
 */
function checksum(bytes: ArrayBuffer): string {
  const words = new Int32Array(bytes);
  let sum = words.length;
  for (let at = 0; at < words.length; at++)
    sum = Math.imul(((sum << 13) | (sum >>> 19)) ^ (words[at] as number), 0x9e3779b1);
  return String(sum >>> 0);
}
