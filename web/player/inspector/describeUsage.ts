import type { Usage } from "../../generated/protocol";

/** Such as "1,200 read (900 from the server’s cache) and 150 written". */
export function describeUsage({ estimated, input_tokens, cached_tokens, output_tokens }: Usage): string {
  const cached = cached_tokens ? ` (${figure(cached_tokens)} from the server’s cache)` : "";
  return `${estimated ? "about " : ""}${figure(input_tokens)} read${cached} and ${figure(output_tokens)} written`;
}

export function figure(count = 0): string {
  return count.toLocaleString("en-GB");
}
