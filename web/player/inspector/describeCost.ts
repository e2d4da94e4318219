import type { CostView } from "../../generated/protocol";

/** Such as "$1.25" or "$0.0042": to the cent, or to two figures where that is finer. */
export function describeCost({ millionths, partial }: CostView): string {
  const digits = millionths >= 100_000 ? {} : { maximumSignificantDigits: 2 };
  const sum = (millionths / 1e6).toLocaleString("en-US", { style: "currency", currency: "USD", ...digits });
  return partial ? `at least ${sum}` : sum;
}
