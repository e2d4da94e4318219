import type { SightView } from "../../generated/protocol";
import { Disclosure } from "../../ui/controls/Disclosure";
import { Chip } from "../../ui/display/Chip";
import { Section } from "../../ui/display/Section";
import { Cover } from "../Cover";
import { FellowPlayers } from "../people/FellowPlayers";
import { ChoiceButton } from "../play/ChoiceButton";
import { usePlay } from "../play/usePlay";
import { Scenery } from "../scenery/Scenery";
import { ExitButton } from "./ExitButton";
import { SightRow } from "./SightRow";
import "./SceneTab.css";

/** Where the party is, and everything that can be done here without typing. */
export function SceneTab() {
  const { scene, party } = usePlay().view;
  return (
    <>
      <div class="scene-head">
        {scene.backdrop && (
          <div role="img" aria-label={scene.backdrop.alt || scene.name}>
            <Cover asset={scene.backdrop.asset} />
          </div>
        )}
        {scene.dark && !scene.backdrop && <div class="cover scene-dark" />}
        {scene.scenery && (
          <div class="cover">
            <Scenery scenery={scene.scenery} />
          </div>
        )}
        <div class="cluster">
          <h2 dir="auto">{scene.name}</h2>
          {scene.dark && <Chip icon="moon">Dark</Chip>}
          {scene.unseen && (
            <Chip tone="accent" icon="unseen">
              Unseen
            </Chip>
          )}
          {party.some(({ active, invisible }) => active && invisible) && (
            <Chip tone="accent" icon="spark">
              Invisible
            </Chip>
          )}
        </div>
        {scene.dark && <p>You can feel your way out, and handle what you carry.</p>}
        {scene.clues.map((clue) => (
          <p key={clue} class="scene-clue" dir="auto">
            {clue}
          </p>
        ))}
        {(scene.description || scene.lore) && (
          <Disclosure summary="About this place">
            <p dir="auto">{[scene.description, scene.lore].filter(Boolean).join("\n\n")}</p>
          </Disclosure>
        )}
      </div>
      {scene.exits.length > 0 && (
        <Section title="Ways on">
          <ul class="bare-list scene-exits">
            {scene.exits.map((exit) => (
              <li key={`${exit.name}/${exit.direction}`}>
                <ExitButton exit={exit} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      {sights("Who is here", scene.people, true)}
      <FellowPlayers />
      {sights("Things here", scene.things, false)}
      {scene.choices.length > 0 && (
        <Section title="You could">
          <div class="cluster">
            {scene.choices.map((choice) => (
              <ChoiceButton key={choice.label} choice={choice} />
            ))}
          </div>
        </Section>
      )}
      {sights("Worth a look", scene.features, false)}
    </>
  );
}

function sights(title: string, seen: SightView[], portraits: boolean) {
  if (seen.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="bare-list">
        {seen.map((sight, index) => (
          <SightRow
            key={`${sight.name}/${index}`}
            sight={sight}
            portrait={portraits || sight.picture !== null}
          />
        ))}
      </ul>
    </Section>
  );
}
