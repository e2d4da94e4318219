import type { PartyMember } from "../../generated/protocol";

/** Where a member stands in the round, in a word or two. Merely waiting needs none. */
export function standing({ down, active, acted }: PartyMember): string {
  return down ? "down" : active ? "to act" : acted ? "has acted" : "";
}
