import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { IconButton } from "../../../ui/controls/IconButton";
import { Menu } from "../../../ui/overlays/Menu";
import { type Data, keyOf, type Path, rowsAt, startsWith, titleOf } from "../../draft/data";
import { useDraft } from "../../draft/useDraft";
import { Control } from "../../forms/Control";
import type { FieldProps } from "../../forms/field";
import { Grouped } from "../../forms/Grouped";
import { PartForm } from "../../forms/PartForm";
import { Problems } from "../../forms/Problems";
import { summaryOf } from "../../layout/summaries";
import { Grip } from "../../lists/Grip";
import { rowActions } from "../../lists/rowActions";
import { SummaryChips } from "../../lists/SummaryChips";
import { repliesBelow } from "./conversation";
import "../../forms/RowList.css";
import "./ReplyTree.css";

/** These are in the outline itself. The rest of a reply's fields fold away. */
const IN_OUTLINE = ["name", "text", "back_to", "replies"];

/** A whole conversation as one outline: what the player says, what they hear back, and where it leads. */
export function ReplyTree(field: FieldProps) {
  return (
    <Grouped {...field}>
      <div class="reply-tree row-list">
        <Replies path={field.path} />
        <AddReply path={field.path} />
      </div>
    </Grouped>
  );
}

function Replies({ path }: { path: Path }) {
  const rows = rowsAt(useDraft().world.value, path);
  if (rows.length === 0) return null;
  return (
    <ul class="bare-list reply-list">
      {rows.map((reply, at) => (
        <Reply key={reply.id ?? at} path={[...path, at]} reply={reply} count={rows.length} />
      ))}
    </ul>
  );
}

function AddReply({ path, after }: { path: Path; after?: string }) {
  const draft = useDraft();
  const add = async () => {
    const added = await draft.apply({ op: "add", path, name: "New reply" });
    if (added) draft.where.reveal(added.path);
  };
  return (
    <Button
      size="small"
      icon="plus"
      variant={after ? "quiet" : "plain"}
      aria-label={after && `Follow up ${after}`}
      disabled={draft.readOnly.value}
      onClick={add}
    >
      {after ? "Follow up" : "Add reply"}
    </Button>
  );
}

function Reply({ path, reply, count }: { path: Path; reply: Data; count: number }) {
  const draft = useDraft();
  const [detailed, setDetailed] = useState(false);
  const [folded, setFolded] = useState(false);
  const target = draft.where.target.value;
  useLayoutEffect(() => {
    const field = target && startsWith(target, path) ? target[path.length] : undefined;
    if (field === "replies") setFolded(false);
    else if (field !== undefined && !IN_OUTLINE.includes(String(field))) setDetailed(true);
  }, [target]);
  const name = titleOf(reply);
  const below = repliesBelow(reply).length;
  const own = [...path, "replies"];
  return (
    <li aria-label={name}>
      <div class="row-card" data-path={keyOf(path)} data-trouble={draft.troubleIn(path)}>
        <div class="row-head">
          <Grip {...{ path, count, name }} />
          <div class="reply-lines grow">
            <Control model="Action" path={path} name="name" label="The player says" inline />
            <Control model="Action" path={path} name="text" label="What they hear back" inline />
          </div>
          <IconButton
            icon={detailed ? "up" : "down"}
            size="small"
            label={`Details of ${name}`}
            aria-expanded={detailed}
            onClick={() => setDetailed(!detailed)}
          />
          <Menu size="small" label={`More for ${name}`} items={rowActions(draft, path, count)} />
        </div>
        <div class="reply-next cluster">
          <Control model="Action" path={path} name="back_to" inline />
          <AddReply path={own} after={name} />
          {below > 0 && (
            <Button
              size="small"
              variant="quiet"
              icon={folded ? "right" : "down"}
              aria-expanded={!folded}
              onClick={() => setFolded(!folded)}
            >
              {below === 1 ? "1 reply" : `${below} replies`}
            </Button>
          )}
          {!detailed && (
            <SummaryChips chips={summaryOf("Action", { ...reply, replies: [] }, draft.world.value)} />
          )}
        </div>
        <Problems paths={[path, ...IN_OUTLINE.map((field) => [...path, field])]} />
        {detailed && (
          <div class="row-body">
            <PartForm model="Action" path={path} except={IN_OUTLINE} />
          </div>
        )}
      </div>
      {!folded && <Replies path={own} />}
    </li>
  );
}
