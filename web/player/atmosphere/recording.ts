import { awaitAsset } from "../../platform/assets";
import type { Rack } from "./rack";

/** Decoding makes a loop seamless, but a long recording would then fill the memory. In characters of its URL. */
const LONGEST_DECODED = 2_000_000;

/** Loops a world's sound file into `output` until `ended`. The file is only ever data, never an address. */
export async function playRecording(asset: string, rack: Rack, output: AudioNode, ended: AbortSignal) {
  const url = await awaitAsset(asset, ended);
  if (!url?.startsWith("data:audio/")) throw new Error("The file is missing.");
  const { context } = rack;
  if (ended.aborted) return;
  if (url.length > LONGEST_DECODED && context instanceof AudioContext) {
    const element = Object.assign(new Audio(url), { loop: true });
    context.createMediaElementSource(element).connect(output);
    ended.addEventListener("abort", () => element.pause());
    await element.play();
    return;
  }
  const bytes = Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
  const buffer = await context.decodeAudioData(bytes.buffer);
  if (!ended.aborted) rack.loop(buffer).connect(output);
}
