import type { Usage } from "../../generated/protocol";
import { describeCost } from "./describeCost";

/** Such as "1,200 read (900 from the server’s cache) and 150 written". */
export function describeUsage(usage: Usage): string {
  const { estimated, input_tokens, cached_tokens, output_tokens } = usage;
  const cost = costOf(usage);
  const cached = cached_tokens ? ` (${figure(cached_tokens)} from the server’s cache)` : "";
  return `${estimated ? "about " : ""}${figure(input_tokens)} read${cached} and ${figure(output_tokens)} written${cost && `, for ${cost}`}`;
}

/** Blank unless a server has said. */
export function costOf({ cost, unpriced }: Usage): string {
  return typeof cost === "number" ? describeCost({ millionths: cost, partial: Boolean(unpriced) }) : "";
}

export function figure(count = 0): string {
  return count.toLocaleString("en-GB");
}
