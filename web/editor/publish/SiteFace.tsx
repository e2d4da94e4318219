import { Icon } from "../../ui/display/Icon";
import { Picture } from "../../ui/display/Picture";
import { useDraft } from "../draft/useDraft";

/** The title, icon and colour that the site takes from its world. */
export function SiteFace() {
  const draft = useDraft();
  const { title, summary, icon } = draft.world.value;
  const asset = draft.assets.value[String(icon)];
  return (
    <div class="site-face row">
      <span class="site-face-icon centred">
        {asset ? <Picture asset={asset} alt="" /> : <Icon name="lantern" />}
      </span>
      <div>
        <strong dir="auto">{String(title ?? "").trim() || "Untitled"}</strong>
        {summary && (
          <p class="muted two-lines" dir="auto">
            {String(summary)}
          </p>
        )}
      </div>
    </div>
  );
}
