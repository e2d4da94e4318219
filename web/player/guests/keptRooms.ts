/** What a host keeps of an invitation, so that its link still works after a reload. It is never exported. */
import { type Signal, signal } from "@preact/signals";
import type { Seating } from "../../generated/protocol";
import { visiting } from "../../platform/kiosk";
import { site } from "../../platform/site";
import { flushUnsent, unsent } from "../../platform/storage/unsent";

export interface KeptRoom {
  secret: string;
  relay: string;
  /** When it was last opened or played in. */
  used: number;
  /** Nobody has to be admitted by hand, but those who were sent away. */
  anyone?: boolean;
  big?: boolean;
  sentAway?: string[];
  /** Before the journey has begun, the guests who will begin it. */
  early?: Seating | undefined;
}

/** Going back to a journey after longer than this contacts no relay. */
const LASTS_MS = 24 * 60 * 60 * 1000;

const rooms = new Map<string, Signal<KeptRoom | undefined>>();

/** A kiosk's visitor may not choose what it connects to. */
export const mayInvite = () => !visiting() || Boolean(site().relay);

export const setUpOf = (world: string) => `set-up of ${world}`;

/** `owner` is a journey's id, or `setUpOf` a world. */
export function keptRoom(owner: string): Signal<KeptRoom | undefined> {
  const room = rooms.get(owner) ?? signal(stored(owner));
  rooms.set(owner, room);
  return room;
}

/** Another tab may have changed it since it was first read. */
export function rereadRoom(owner: string) {
  if (!visiting()) keptRoom(owner).value = stored(owner);
}

export function keepRoom(owner: string, room: KeptRoom | undefined) {
  unsent<KeptRoom>(owner, "room").write(room);
  flushUnsent();
  keptRoom(owner).value = room;
}

export function moveRoom(setUp: string, journey: string) {
  const room = keptRoom(setUp).peek();
  if (!room) return;
  keepRoom(journey, { ...room, early: undefined });
  keepRoom(setUp, undefined);
}

function stored(owner: string): KeptRoom | undefined {
  const room = unsent<KeptRoom>(owner, "room").read();
  return room && Date.now() - room.used < LASTS_MS ? room : undefined;
}
