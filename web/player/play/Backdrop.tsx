import { useState } from "preact/hooks";
import type { SceneryView } from "../../generated/protocol";
import { Picture } from "../../ui/display/Picture";
import { Scenery } from "../scenery/Scenery";
import { usePlay } from "./usePlay";
import "./Backdrop.css";

/** An asset's hash, or a drawing. */
type Layer = string | SceneryView | null;

const keyOf = (layer: Layer | undefined) => JSON.stringify(layer);

/** The place's picture behind the page. A new one fades in over the last. */
export function Backdrop() {
  const { view, screen } = usePlay();
  const dark = view.scene.dark === true && !view.ending;
  const shown =
    (view.ending?.picture ?? view.scene.backdrop)?.asset ??
    view.scene.scenery ??
    (dark ? null : screen.card.cover);
  const [layers, setLayers] = useState<Layer[]>([shown]);
  if (keyOf(layers.at(-1)) !== keyOf(shown)) setLayers(shown ? [...layers.slice(-1), shown] : [shown]);
  return (
    <div class="backdrop fill" data-dark={dark || undefined}>
      {layers.map((layer) =>
        layer && typeof layer === "object" ? (
          <Scenery key={keyOf(layer)} scenery={layer} />
        ) : (
          <Picture key={layer} asset={layer} alt="" />
        ),
      )}
    </div>
  );
}
