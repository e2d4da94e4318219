import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { AtmosphereView } from "../../generated/protocol";
import { fetchScript } from "../../platform/connection";
import { usePlay } from "../play/usePlay";

/** Weather and sound. Their code is fetched when a place first has any, and the story never waits for it. */
export function Atmosphere() {
  const { atmosphere, ending } = usePlay().view;
  const [loaded, setLoaded] = useState<{ Elements: FunctionComponent<AtmosphereView> }>();
  const wanted = atmosphere.effects.length + atmosphere.sounds.length > 0;
  useEffect(() => {
    if (!wanted) return;
    fetchScript(() => import("./Elements")).then(setLoaded, (error) =>
      console.warn("Weather could not be fetched.", error),
    );
  }, [wanted]);
  return loaded ? <loaded.Elements {...atmosphere} sounds={ending ? [] : atmosphere.sounds} /> : null;
}
