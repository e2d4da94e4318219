import { useState } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { IconButton } from "../../ui/controls/IconButton";
import { narrow } from "../../ui/theme/appearance";
import { PlaytestDialog } from "./PlaytestDialog";
import "./PlaytestButton.css";

export function PlaytestButton() {
  const [open, setOpen] = useState(false);
  const show = () => setOpen(true);
  return (
    <>
      {narrow.value ? (
        <IconButton icon="play" label="Playtest" onClick={show} />
      ) : (
        <Button class="playtest-button" size="small" icon="play" onClick={show}>
          Playtest
        </Button>
      )}
      {open && <PlaytestDialog onClose={() => setOpen(false)} />}
    </>
  );
}
