import { Button } from "../../ui/controls/Button";
import { IconButton } from "../../ui/controls/IconButton";
import { usePlay } from "../play/usePlay";

interface Props {
  /** With none, the thing is the author's, and there is no button. */
  addition: string | undefined;
  name: string;
  /** Only the icon. */
  compact?: boolean;
}

/** On the card of something that the story added: opens its correction. */
export function CorrectButton({ addition, name, compact = false }: Props) {
  const { mayCorrect, correcting } = usePlay();
  if (!addition || !mayCorrect) return null;
  const label = `Correct ${name}`;
  const open = () => {
    correcting.value = { addition };
  };
  return compact ? (
    <IconButton size="small" icon="edit" label={label} onClick={open} />
  ) : (
    <Button size="small" variant="quiet" icon="edit" aria-label={label} onClick={open}>
      Correct
    </Button>
  );
}
