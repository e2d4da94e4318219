import type { PassageView } from "../../generated/protocol";
import { Chip } from "../../ui/display/Chip";
import { Icon } from "../../ui/display/Icon";
import { confirm } from "../../ui/overlays/questions";
import { usePlay } from "../play/usePlay";
import "./ChangeChip.css";

type Change = PassageView["chips"][number];

/** One change. If the story recorded it in the last turn, pressing it offers to take it back. */
export function ChangeChip({ chip, latest }: { chip: Change; latest: PassageView | undefined }) {
  const play = usePlay();
  const { text, tone, claim } = chip;
  if (tone === "refused") {
    return (
      <Chip tone="warn" icon="close">
        {text}
      </Chip>
    );
  }
  if (!latest || claim === undefined || play.company.value?.big.value) return <Chip tone={tone}>{text}</Chip>;

  const { order } = play;
  const busy = play.playthrough.busy.value;
  const strike = async () => {
    const changes = latest.chips.filter((other) => other.claim === claim).map((other) => `“${other.text}”`);
    const wording = {
      title: "That’s wrong?",
      text: `This takes back ${changes.join(" and ")}. The rest of the turn stays, and the storyteller is told.`,
      action: "Take it back",
    };
    if (await confirm(wording)) await order({ type: "strike", turn: latest.turn, claim });
  };
  return (
    <button
      type="button"
      class="change-chip"
      title="That’s wrong"
      aria-label={`That’s wrong: ${text}`}
      aria-disabled={busy}
      onClick={() => busy || strike()}
    >
      <Chip tone={tone}>
        {text}
        <Icon name="undo" />
      </Chip>
    </button>
  );
}
