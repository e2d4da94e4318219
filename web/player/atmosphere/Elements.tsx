import { useEffect, useMemo } from "preact/hooks";
import type { AtmosphereView } from "../../generated/protocol";
import { Mixer } from "./mixer";
import { Sky } from "./Sky";

/** What is drawn over the backdrop, and what is heard, for as long as the story is on the screen. */
export function Elements({ effects, sounds }: AtmosphereView) {
  const mixer = useMemo(() => new Mixer(), []);
  useEffect(() => () => mixer.close(), []);
  useEffect(() => mixer.play(sounds), [JSON.stringify(sounds)]);
  return effects.length > 0 ? <Sky key={effects.join()} effects={effects} /> : null;
}
