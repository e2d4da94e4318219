import { Portrait } from "../../ui/display/Portrait";
import { usePlay } from "../play/usePlay";
import "./Companions.css";

/** Over the text box: who travels with the party. In a fight they are on its panel instead. */
export function Companions() {
  const { view, openTab } = usePlay();
  const company = view.people?.filter(({ companion, here }) => companion && here) ?? [];
  if (company.length === 0 || view.fight || view.ending) return null;
  return (
    <button type="button" class="companions row" onClick={() => openTab("people")}>
      <span class="eyebrow">With you</span>{" "}
      {company.map(({ id, name, picture }) => (
        <Portrait key={id} asset={picture?.asset} name={name} />
      ))}
      <span class="companions-names" dir="auto">
        {company.map(({ name }) => name).join(", ")}
      </span>
    </button>
  );
}
