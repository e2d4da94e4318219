import { storyteller } from "../platform/engine/storyteller";

/** Who tells the story now, in a few words. */
export function storytellerName(): string {
  const { preset, model } = storyteller.current.value;
  return preset === "builtin" ? "Built-in storyteller" : model || "Your server’s model";
}
