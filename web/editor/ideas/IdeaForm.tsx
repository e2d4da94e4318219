import { useState } from "preact/hooks";
import { navigate } from "../../platform/router";
import { unsent } from "../../platform/storage/unsent";
import { hasModel, NoModel } from "../../player/settings/NoModel";
import { ChoiceCard } from "../../ui/controls/ChoiceCard";
import { IdeaFields } from "./IdeaFields";
import { PlayNow } from "./PlayNow";
import { type Choices, WholeWorld } from "./WholeWorld";

const FIRST: Choices = { idea: "", genre: null, whole: false, shape: null, size: "small" };
const templates = { label: "From a template", run: () => navigate({ screen: "template" }) };

/** An idea, and what to make of it. What is typed is kept, since connecting a model may leave the page. */
export function IdeaForm() {
  const [kept] = useState(() => unsent<Choices>("idea", "form"));
  const [choices, setChoices] = useState({ ...FIRST, ...kept.read() });
  const change = (changes: Partial<Choices>) =>
    setChoices((before) => {
      const after = { ...before, ...changes };
      kept.write(after);
      return after;
    });
  const { idea, genre, file, whole } = choices;
  const ready = hasModel() && Boolean(idea.trim() || genre || file);
  return (
    <>
      {!hasModel() && (
        <NoModel instead={templates}>
          It takes a model to write from an idea. Without one, a template gives you a whole game to rewrite.
        </NoModel>
      )}
      <IdeaFields value={choices} onChange={change} />
      <fieldset>
        <legend class="field-label">What to make</legend>
        <div class="start-page-cards">
          <ChoiceCard
            group="make"
            title="A beginning"
            checked={!whole}
            onValue={() => change({ whole: false })}
          >
            A hero, a place and an opening, in one call. The model makes up the rest as you play.
          </ChoiceCard>
          <ChoiceCard
            group="make"
            title="A whole world"
            checked={whole}
            onValue={() => change({ whole: true })}
          >
            Puzzles, people and endings, proved finishable. It takes a few minutes, then plays with no model.
          </ChoiceCard>
        </div>
      </fieldset>
      {whole ? (
        <WholeWorld choices={choices} ready={ready} onChange={change} />
      ) : (
        <PlayNow idea={choices} ready={ready} />
      )}
    </>
  );
}
