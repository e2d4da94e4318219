import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SceneryView } from "../../generated/protocol";
import { fetchScript } from "../../platform/connection";

const drawings = signal<typeof import("./Drawing") | undefined>(undefined);
let queue = Promise.resolve();

interface Props {
  scenery: SceneryView;
  /** Whether it is one of many, which are drawn one at a time so that the page stays responsive. */
  queued?: boolean;
  /** Shown until it has been drawn. */
  fallback?: ComponentChildren;
}

/** Stands in for a place's picture. The drawings are fetched when one is first wanted. */
export function Scenery({ scenery, queued = false, fallback = null }: Props) {
  const loaded = drawings.value;
  const [waiting, setWaiting] = useState(queued);
  useEffect(() => {
    if (drawings.value) return;
    fetchScript(() => import("./Drawing")).then(
      (loaded) => (drawings.value = loaded),
      (error) => console.warn("Scenery could not be fetched.", error),
    );
  }, []);
  useEffect(() => {
    if (!loaded || !waiting) return;
    let shown = true;
    queue = queue.then(async () => {
      if (!shown) return;
      setWaiting(false);
      await new Promise((next) => setTimeout(next));
    });
    return () => {
      shown = false;
    };
  }, [loaded]);
  return loaded && !waiting ? <loaded.Drawing scenery={scenery} /> : fallback;
}
