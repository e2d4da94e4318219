import type { RollCard } from "../../generated/protocol";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { usePlay } from "../play/usePlay";

export function RollPrompt({ card }: { card: RollCard }) {
  const { order, busy } = usePlay();
  const answer = (
    <Button
      size="small"
      variant="primary"
      disabled={busy}
      onClick={() => order({ type: "answer_roll", answer: null })}
    >
      {card.stage === "ready" ? "Roll" : "Accept"}
    </Button>
  );
  return (
    <Notice tone="accent" title={`${card.roll.skill}: ${card.roll.difficulty}`} actions={answer}>
      {card.roll.odds.percent}% chance
    </Notice>
  );
}
