import { chosenStoryteller, storyteller } from "../platform/engine/storyteller";

/** Who tells the story now, in a few words. */
export function storytellerName(): string {
  const { preset, model } = chosenStoryteller();
  if (preset === "browser" && !model) return "No model chosen";
  return preset === "builtin"
    ? "Built-in storyteller"
    : model || storyteller.current.value.name?.trim() || "Your server’s model";
}
