import { formatSize } from "../sizes";

const LARGEST_MODEL = 2 ** 31 - 1;
const HEADERS = ["GGUF\x02\0\0\0", "GGUF\x03\0\0\0"];
const SHARD = /-\d{5}-of-(?!00001)\d{5}\.gguf$/i;

/** Refuses, before anything is downloaded or stored, a file that wllama certainly cannot load. */
export async function checkGguf(file: File): Promise<void> {
  const header = await file.slice(0, 8).text();
  const refusal = (cause: string) => new Error(`“${file.name}” ${cause}`);
  if (!header.startsWith("GGUF"))
    throw refusal("is not a GGUF model. Choose the .gguf file of a chat model.");
  if (!HEADERS.includes(header))
    throw refusal("is in a version of GGUF that cannot be read. Use a recent copy.");
  if (SHARD.test(file.name))
    throw refusal("is one piece of a split model. Choose a model that is a single file.");
  if (file.size > LARGEST_MODEL) {
    throw refusal(
      `is ${formatSize(file.size)}, and a browser cannot load more than 2.14 GB. ` +
        "Choose a smaller model or a smaller quantisation.",
    );
  }
}
