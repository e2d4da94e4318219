import type { SceneryView } from "../generated/protocol";
import { Icon } from "../ui/display/Icon";
import { Picture } from "../ui/display/Picture";
import { Scenery } from "./scenery/Scenery";
import "./Cover.css";

interface Props {
  asset: string | null;
  scenery?: SceneryView | null;
  class?: string;
}

/** A world's cover, filling its box. A world without one gets its scenery, or a glow of its accent colour. */
export function Cover({ asset, scenery, class: extra = "" }: Props) {
  const lantern = <Icon name="lantern" />;
  const drawn = scenery ? <Scenery scenery={scenery} queued fallback={lantern} /> : lantern;
  return <div class={`cover ${extra}`}>{asset ? <Picture key={asset} asset={asset} alt="" /> : drawn}</div>;
}
