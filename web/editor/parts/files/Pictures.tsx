import { Button } from "../../../ui/controls/Button";
import { FileButton } from "../../../ui/controls/FileButton";
import { Icon } from "../../../ui/display/Icon";
import { Picture } from "../../../ui/display/Picture";
import { rowsAt } from "../../draft/data";
import { useDraft } from "../../draft/useDraft";
import type { FieldProps } from "../../forms/field";
import { Grouped } from "../../forms/Grouped";
import { RowList } from "../../forms/RowList";
import { fileTitle } from "./fileTitle";
import { useUpload } from "./useUpload";
import "./files.css";

const ADVICE = "Or drop one here. It is scaled to 1536 px, and keeps its transparency.";

/** One picture. On the head of a list's row, removing it removes the row. */
export function PictureField(field: FieldProps) {
  const { path, inline, set } = field;
  const draft = useDraft();
  const file = String(field.value ?? "");
  const { take, zone, busy, failure } = useUpload("picture", set);
  const remove = () => (inline ? draft.apply({ op: "remove", path: path.slice(0, -1) }) : set(null));
  const slot = (
    <div class="file-slot row" data-filled={Boolean(file)} aria-busy={busy} {...zone}>
      <span class="file-thumb centred">
        <Picture asset={draft.assets.value[file]} alt={fileTitle(file)} fallback={<Icon name="upload" />} />
      </span>
      <div class="file-text">
        <div class="cluster">
          <FileButton size="small" disabled={busy} onFile={take}>
            {busy ? "Adding…" : file ? "Replace" : "Choose a picture"}
          </FileButton>
          {file && (
            <Button size="small" variant="quiet" onClick={remove}>
              Remove
            </Button>
          )}
        </div>
        {!inline && <p class="field-note">{file ? fileTitle(file) : ADVICE}</p>}
        <Failure text={failure} />
      </div>
    </div>
  );
  return inline ? slot : <Grouped {...field}>{slot}</Grouped>;
}

/** A list of pictures, of which the first whose condition holds is shown. A row starts from its file. */
export function PictureList(field: FieldProps) {
  const draft = useDraft();
  const { path } = field;
  const { take, zone, busy, failure } = useUpload("picture", (file) =>
    draft.apply({ op: "add", path, value: { file } }),
  );
  const some = rowsAt(field.value, []).length > 0;
  const adder = (
    <div class="file-slot row" aria-busy={busy} {...zone}>
      {!some && (
        <span class="file-thumb centred">
          <Icon name="upload" />
        </span>
      )}
      <div class="file-text">
        <FileButton size="small" icon={some ? "plus" : undefined} disabled={busy} onFile={take}>
          {busy ? "Adding…" : some ? "Add another" : "Choose a picture"}
        </FileButton>
        <p class="field-note">{some ? "The first whose condition holds is shown." : ADVICE}</p>
        <Failure text={failure} />
      </div>
    </div>
  );
  return (
    <Grouped {...field} hint={some ? field.hint : undefined}>
      <RowList model="Picture" path={path} adder={adder} />
    </Grouped>
  );
}

function Failure({ text }: { text: string | undefined }) {
  return text ? (
    <p class="field-note field-error" role="alert">
      {text}
    </p>
  ) : null;
}
