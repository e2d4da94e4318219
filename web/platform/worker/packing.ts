// A snapshot as it is stored: under its hash, and without its blocks of zeros, which are a third of it.
// Compressing would make it smaller still, but inflating would take longer than reading does.

const BLOCK = 65536;
const DIGEST = "Snapshot-SHA-256";
const SIZE = "Snapshot-Size";

type Bytes = Uint8Array<ArrayBuffer>;

/** The body is the size, then a byte for each block that says whether it is kept, then the blocks that are. */
export async function pack(memory: Bytes): Promise<Response> {
  const blocks = blocksOf(memory);
  const kept = Uint8Array.from(blocks, (block) => Number(block.some(Boolean)));
  const parts = [Uint32Array.of(memory.length), kept, ...blocks.filter((_, at) => kept[at])];
  const body = await new Blob(parts).arrayBuffer();
  return new Response(body, { headers: { [DIGEST]: await digest(body), [SIZE]: String(memory.length) } });
}

/** Gives the memory at once, and a promise that it has been filled with exactly what was packed. */
export function unpack(stored: Response): { memory: Bytes; filled: Promise<void> } {
  const memory = new Uint8Array(Number(stored.headers.get(SIZE)));
  const fill = async () => {
    const body = await stored.arrayBuffer();
    const whole = (await digest(body)) === stored.headers.get(DIGEST);
    if (!whole || new Uint32Array(body, 0, 1)[0] !== memory.length)
      throw new Error("The snapshot is damaged.");
    const blocks = blocksOf(memory);
    const kept = new Uint8Array(body, 4, blocks.length);
    let offset = kept.byteOffset + kept.length;
    for (const block of blocks.filter((_, at) => kept[at])) {
      block.set(new Uint8Array(body, offset, block.length));
      offset += block.length;
    }
  };
  return { memory, filled: fill() };
}

function blocksOf(memory: Bytes): Bytes[] {
  const length = Math.ceil(memory.length / BLOCK);
  return Array.from({ length }, (_, at) => memory.subarray(at * BLOCK, (at + 1) * BLOCK));
}

async function digest(bytes: ArrayBuffer): Promise<string> {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}
