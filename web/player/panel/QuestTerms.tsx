import type { ObjectiveView } from "../../generated/protocol";
import { CorrectButton } from "../corrections/CorrectButton";
import { ChoiceButton } from "../play/ChoiceButton";
import { usePlay } from "../play/usePlay";

/** Of a quest that the story made: who asked, what they promised, and the ways to settle it. */
export function QuestTerms({ quest }: { quest: ObjectiveView }) {
  const { mayCorrect } = usePlay();
  const { name, status, giver, reward, owed, collect, finish, give_up: giveUp } = quest;
  const terms = [
    giver && `Asked by ${giver}`,
    reward && (status === "complete" && !owed ? `${reward} paid` : `${reward} promised`),
    owed && (owed === reward ? "not paid yet" : `${owed} still owed`),
  ].filter(Boolean);
  return (
    <>
      {terms.length > 0 && <p class="quest-terms small-note">{terms.join(" · ")}</p>}
      <div class="quest-buttons cluster">
        {collect && <ChoiceButton choice={collect} variant="primary" icon="coins" />}
        {finish && mayCorrect && (
          <ChoiceButton choice={finish} aria-label={finish.label} stay>
            Mark as done
          </ChoiceButton>
        )}
        {giveUp && (
          <ChoiceButton choice={giveUp} aria-label={giveUp.label} stay>
            Give up
          </ChoiceButton>
        )}
        <CorrectButton addition={quest.addition} name={name} />
      </div>
    </>
  );
}
