/**
 * API keys, each filed under the origin that it was entered for. A key never enters the database,
 * the worker or a URL. It outlives the tab only if the player asks. A framed page keeps it in memory
 * alone, because game portals put every game on one origin.
 */
import { signal } from "@preact/signals";
import { framed } from "../site";
import { slot } from "../storage/slots";

export interface Key {
  secret: string;
  remembered: boolean;
}

export const canRememberKeys = !framed;

const entered = signal<Record<string, Key>>({});

export function keyFor(origin: string | undefined): Key {
  const inMemory = origin ? entered.value[origin] : undefined;
  if (inMemory || !origin || framed) return inMemory ?? { secret: "", remembered: false };
  const remembered = slot<string>("always", `key:${origin}`).read();
  return {
    secret: remembered ?? slot<string>("tab", `key:${origin}`).read() ?? "",
    remembered: remembered !== undefined,
  };
}

export function enterKey(origin: string, key: Key) {
  // Pasting brings spaces, line ends and invisible characters, none of which a header may hold.
  const secret = key.secret.replace(/[^\x21-\x7e]/g, "");
  entered.value = { ...entered.value, [origin]: { secret, remembered: key.remembered } };
  if (framed) return;
  slot("tab", `key:${origin}`).write((!key.remembered && secret) || undefined);
  slot("always", `key:${origin}`).write((key.remembered && secret) || undefined);
}
