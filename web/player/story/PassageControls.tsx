import type { PassageView } from "../../generated/protocol";
import { IconButton } from "../../ui/controls/IconButton";
import { Menu } from "../../ui/overlays/Menu";
import { usePlay } from "../play/usePlay";
import { deleteVersion, editAction, editPassage } from "./rewriting";
import "./PassageControls.css";

/** A turn's versions, and its menu. */
export function PassageControls({ passage, latest }: { passage: PassageView; latest: boolean }) {
  const play = usePlay();
  const { order } = play;
  const { turn, versions, number, fixed } = passage;
  const place = versions.indexOf(turn);
  const step = (icon: "left" | "right", label: string, to: number | undefined) => (
    <IconButton
      size="small"
      icon={icon}
      label={label}
      data-repeats
      disabled={play.busy || !to}
      onClick={() => to && order({ type: "switch", turn: to })}
    />
  );
  return (
    <div class="passage-controls row fine-print">
      {versions.length > 1 && (
        <>
          {step("left", "Previous version", versions[place - 1])}
          <span>
            {place + 1} of {versions.length}
          </span>
          {step("right", "Next version", versions[place + 1])}
        </>
      )}
      <Menu
        size="small"
        label={number === 0 ? "Options for the opening" : `Options for turn ${number}`}
        items={() => [
          !fixed && {
            label: "Regenerate",
            icon: "refresh",
            disabled: play.busy,
            run: () => order({ type: "regenerate", turn }),
          },
          !fixed && {
            label: "Edit the passage",
            icon: "edit",
            disabled: play.busy,
            run: () => editPassage(play, passage),
          },
          passage.input !== null &&
            !passage.correction && {
              label: "Edit your action",
              icon: "quill",
              disabled: play.busy,
              run: () => editAction(play, passage),
            },
          !latest && {
            label: "Branch from here",
            icon: "branch",
            disabled: play.busy,
            run: () => order({ type: "go_to", turn }),
          },
          versions.length > 1 && {
            label: "Delete this version",
            icon: "trash",
            danger: true,
            disabled: play.busy,
            run: () => deleteVersion(play, passage),
          },
        ]}
      />
    </div>
  );
}
