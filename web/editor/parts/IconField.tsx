import { useState } from "preact/hooks";
import { run } from "../../platform/engine/engine";
import { rove } from "../../ui/behaviour/roving";
import { Field } from "../../ui/controls/Field";
import { GameIcon } from "../../ui/display/GameIcon";
import { Icon } from "../../ui/display/Icon";
import { Dialog } from "../../ui/overlays/Dialog";
import { useDraft } from "../draft/useDraft";
import type { FieldProps } from "../forms/field";
import { sentenceCase } from "../layout/wording";
import { useAnswer } from "./useAnswer";
import "./IconField.css";

const titleOf = (icon: string) => sentenceCase(icon.replaceAll("-", " "));

/** An item's icon. Under Auto it shows the one that the item gets. */
export function IconField(field: FieldProps) {
  const { owner } = field;
  const draft = useDraft();
  const [choosing, setChoosing] = useState(false);
  const { answer } = useAnswer(
    () => run({ type: "item_icon", draft: draft.id, item: String(owner.id) }, "item_icon"),
    [owner.id, owner.name, owner.icon, owner.slots, owner.aliases],
    200,
  );
  const setting = String(field.value || "auto").toLowerCase();
  const shown = setting === "none" ? "" : (answer?.shown ?? "");
  const text = setting === "auto" && shown ? `Auto: ${titleOf(shown)}` : titleOf(setting);
  return (
    <>
      <Field {...field} hint="What the Inventory tab shows for it.">
        {(control) => (
          <button
            {...control}
            type="button"
            class="field-control icon-field row"
            aria-label={`${field.label}: ${text}`}
            aria-haspopup="dialog"
            onClick={() => setChoosing(true)}
          >
            {shown && <GameIcon name={shown} />}
            <span>{text}</span>
            <Icon name="search" />
          </button>
        )}
      </Field>
      {choosing && (
        <IconSearch
          setting={setting}
          auto={answer?.auto}
          onClose={() => setChoosing(false)}
          onPick={(icon) => {
            setChoosing(false);
            field.set(icon === "auto" ? null : icon);
          }}
        />
      )}
    </>
  );
}

interface SearchProps {
  setting: string;
  auto: string | undefined;
  onPick: (icon: string) => void;
  onClose: () => void;
}

function IconSearch({ setting, auto, onPick, onClose }: SearchProps) {
  const [query, setQuery] = useState("");
  const search = () => run({ type: "find_icons", query }, "icons");
  const { answer, failure } = useAnswer(search, [query], 80);
  const icons = answer?.icons ?? [];
  const stop = icons.includes(setting) ? setting : icons[0];
  const choice = (icon: string) => ({ "aria-pressed": icon === setting, onClick: () => onPick(icon) });
  return (
    <Dialog title="Choose an icon" onClose={onClose} wide>
      <div class="icon-search">
        <input
          class="field-control"
          type="text"
          autocomplete="off"
          aria-label="Search icons"
          placeholder="Search by a word, such as blade"
          autofocus
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
          onKeyDown={async (event) => {
            if (event.key !== "Enter" || !query.trim()) return;
            event.preventDefault();
            // The grid may still be showing an earlier query.
            const [best] = (await search()).icons;
            if (best) onPick(best);
          }}
        />
        <div class="icon-defaults">
          <button type="button" {...choice("auto")}>
            {auto && <GameIcon name={auto} />}
            <span>
              <strong>Auto</strong> <small>From its name, then its slots</small>
            </span>
          </button>
          <button type="button" {...choice("none")}>
            <span>
              <strong>None</strong> <small>Its picture shows instead</small>
            </span>
          </button>
        </div>
        <div class="icon-grid" role="toolbar" aria-label="Icons" onKeyDown={roveGrid}>
          {icons.map((icon) => (
            <button
              key={icon}
              type="button"
              aria-label={titleOf(icon)}
              title={titleOf(icon)}
              tabIndex={icon === stop ? 0 : -1}
              {...choice(icon)}
            >
              <GameIcon name={icon} />
            </button>
          ))}
        </div>
        <p class="field-note" role="status">
          {failure ??
            (answer &&
              (icons.length ? `${icons.length} found` : "No icon has that word. Try a plainer one."))}
        </p>
      </div>
    </Dialog>
  );
}

function roveGrid(event: KeyboardEvent) {
  const cells = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const column = cells.filter(({ offsetLeft }) => offsetLeft === (event.target as HTMLElement).offsetLeft);
  rove(event, cells, "row") ?? rove(event, column, "column");
}
