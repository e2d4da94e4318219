/** The worlds that can be played here. */
import { computed } from "@preact/signals";
import type { ShelvedWorld, WorldCard } from "../../generated/protocol";
import { site } from "../../platform/site";
import { openedWorlds } from "../../platform/storage/worlds";

/** The site's worlds, then those opened from files. A file stands in for the site's copy of the same world. */
export const shelf = computed<WorldCard[]>(() => [
  ...new Map([...site().worlds, ...openedWorlds.value].map((world) => [world.id, world])).values(),
]);

/** As much of each world as the engine needs to place another among them. */
export function shelved(worlds: readonly WorldCard[]): ShelvedWorld[] {
  return worlds.map(({ id, title, revision }) => ({ id, title, revision }));
}
