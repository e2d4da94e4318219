import { useState } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { PublishDialog } from "./PublishDialog";

export function PublishButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="primary" size="small" onClick={() => setOpen(true)}>
        Publish
      </Button>
      {open && <PublishDialog onClose={() => setOpen(false)} />}
    </>
  );
}
