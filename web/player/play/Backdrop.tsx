import { useState } from "preact/hooks";
import { Picture } from "../../ui/display/Picture";
import { usePlay } from "./usePlay";
import "./Backdrop.css";

/** The place's picture behind the page. A new one fades in over the last. */
export function Backdrop() {
  const { view, screen } = usePlay();
  const asset = (view.ending?.picture ?? view.scene.backdrop)?.asset ?? screen.card.cover;
  const [layers, setLayers] = useState([asset]);
  if (layers.at(-1) !== asset) setLayers(asset ? [...layers.slice(-1), asset] : [asset]);
  return (
    <div class="backdrop fill">
      {layers.map((layer) => (
        <Picture key={layer} asset={layer} alt="" />
      ))}
    </div>
  );
}
