import type { ProposedEdit } from "../../generated/protocol";
import { Button } from "../../ui/controls/Button";
import { Checkbox } from "../../ui/controls/Checkbox";
import type { Json } from "../draft/data";
import { headingOf, type Line, linesOf, rowLines } from "./plainWords";
import "./EditRow.css";

interface Props {
  edit: ProposedEdit;
  /** The names of the new records that it cannot do without. */
  needs: string[];
  ticked: boolean;
  onTick: (ticked: boolean) => void;
  /** Makes this edit now, with those that it needs. */
  onAccept: () => void;
}

/** One proposed edit: what it does, and what is there before and after. */
export function EditRow({ edit, needs, ticked, onTick, onAccept }: Props) {
  const { model, field, obstacle, also, made } = edit;
  const [before, after] = [edit.before, edit.after] as [Json, Json];
  const word = made ? "Accepted" : "Accept";
  const needed =
    needs.length > 0 && `Goes with ${[...new Set(needs)].map((name) => `“${name}”`).join(", ")}.`;
  return (
    <li class="edit-row">
      <div class="edit-row-head">
        <Checkbox
          label={headingOf(edit)}
          hint={
            obstacle ? (
              <span class="edit-row-obstacle">{obstacle}</span>
            ) : (
              [needed, ...also].filter(Boolean).join(" ")
            )
          }
          checked={ticked || made}
          disabled={obstacle !== "" || made}
          onValue={onTick}
        />
        {/* It stays once pressed, so that the focus does. */}
        {!obstacle && (
          <Button
            size="small"
            variant={made ? "quiet" : "plain"}
            {...(made && { icon: "check" })}
            aria-label={`${word}: ${headingOf(edit)}`}
            aria-disabled={made}
            onClick={() => made || onAccept()}
          >
            {word}
          </Button>
        )}
      </div>
      {edit.do === "set" ? (
        <div class="edit-row-sides">
          <Side title="Before" tone="bad" lines={linesOf(model, field, before)} />
          <Side title="After" tone="good" lines={linesOf(model, field, after)} />
        </div>
      ) : (
        <Whole tone={edit.do === "add" ? "good" : "bad"} lines={rowLines(model, field, after ?? before)} />
      )}
    </li>
  );
}

function Side({ title, tone, lines }: { title: string; tone: string; lines: Line[] }) {
  return (
    <div class="edit-row-value" data-tone={tone}>
      <span class="eyebrow">{title}</span>
      {lines.length > 0 ? <Outline lines={lines} /> : <p class="muted">Nothing</p>}
    </div>
  );
}

function Whole({ tone, lines }: { tone: string; lines: Line[] }) {
  if (lines.length === 0) return null;
  return (
    <div class="edit-row-sides">
      <div class="edit-row-value" data-tone={tone}>
        <Outline lines={lines} />
      </div>
    </div>
  );
}

function Outline({ lines }: { lines: Line[] }) {
  return (
    <ul class="bare-list">
      {lines.map(({ label, text, under = [] }, at) => (
        <li key={at}>
          {label && <span class="muted">{label}: </span>}
          {text && <bdi>{text}</bdi>}
          {under.length > 0 && <Outline lines={under} />}
        </li>
      ))}
    </ul>
  );
}
