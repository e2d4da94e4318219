import { Icon } from "../ui/display/Icon";
import { Picture } from "../ui/display/Picture";
import "./Cover.css";

/** A world's cover, filling its box. A world without one gets a glow of its accent colour. */
export function Cover({ asset, class: extra = "" }: { asset: string | null; class?: string }) {
  return (
    <div class={`cover ${extra}`}>
      {asset ? <Picture key={asset} asset={asset} alt="" /> : <Icon name="lantern" />}
    </div>
  );
}
