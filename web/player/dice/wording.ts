/** The words that the roll card and a finished roll share. */
import type { Odds, PlayerView, Roll } from "../../generated/protocol";

export function checkName(roll: Roll): string {
  return roll.skill ? `${roll.skill} check` : "Check";
}

export function diceName(roll: Roll): string {
  return `${roll.dice_count > 1 ? roll.dice_count : ""}d${roll.sides}`;
}

/** Who rolls is left unsaid when it could only be the one player character. */
export function roller(roll: Roll, view: PlayerView): string {
  return view.party.length === 1 && view.party[0]?.name === roll.actor ? "" : roll.actor;
}

/** What a check is for, unless the player's own line just above it has said so. */
export function purpose(roll: Roll, input: string | null): string {
  return input?.toLowerCase().includes(roll.purpose.toLowerCase()) ? "" : roll.purpose;
}

export function exactly({ ways, of }: Odds): string {
  return ways === of ? "certain" : ways === 0 ? "out of reach" : `${ways} in ${of}`;
}
