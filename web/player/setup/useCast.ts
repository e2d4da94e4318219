import { useState } from "preact/hooks";
import type { WorldCard } from "../../generated/protocol";
import { personas } from "../../platform/storage/personas";
import { unsent } from "../../platform/storage/unsent";
import { type Cast, defaultCast } from "./CastFields";

interface Kept {
  revision: string;
  cast: Cast;
}

/** The set-up's choices. While they hold words that no persona does, they are kept until `forget` is called. */
export function useCast(world: WorldCard | undefined) {
  const [kept] = useState(() => unsent<Kept>("set-up", world?.id ?? ""));
  const [cast, show] = useState<Cast>(() => (world ? restored(kept.read(), world) : {}));
  const setCast = (changed: Cast) => {
    show(changed);
    kept.write(
      world && typedIn(changed).length > 0 ? { revision: world.revision, cast: changed } : undefined,
    );
  };
  return { cast, setCast, forget: () => kept.write(undefined) };
}

function restored(kept: Kept | undefined, { revision, setup }: WorldCard): Cast {
  if (kept?.revision === revision) return kept.cast;
  // Another edition may have other characters and traits, so only the words are carried over.
  const allowed = kept && setup.characters.some(({ entity }) => !entity);
  const party = allowed ? typedIn(kept.cast).slice(0, setup.party_size) : [];
  return party.length > 0 ? { party } : defaultCast(setup);
}

function typedIn({ party = [] }: Cast) {
  return party
    .map(({ name = "", description = "" }) => ({ entity: "", name, description }))
    .filter(({ name, description }) => name || description)
    .filter(
      ({ name, description }) =>
        !personas.value.some((one) => one.name === name.trim() && one.description === description),
    );
}
