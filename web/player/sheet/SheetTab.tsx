import { useState } from "preact/hooks";
import type { SheetNumbers, SheetScore } from "../../generated/protocol";
import { SelectField } from "../../ui/controls/SelectField";
import { Portrait } from "../../ui/display/Portrait";
import { Section } from "../../ui/display/Section";
import { usePlay } from "../play/usePlay";
import { MeterRow } from "./MeterRow";
import { Score } from "./Score";
import { ScoreDialog } from "./ScoreDialog";
import { SheetTable } from "./SheetTable";
import { TraitRow } from "./TraitRow";
import "./SheetTab.css";

/** A player character's sheet: at first that of whoever is acting. */
export function SheetTab() {
  const { sheet } = usePlay().view;
  const [chosen, setChosen] = useState<{ index: number; during: number }>();
  const [opened, setOpened] = useState<SheetScore>();
  if (!sheet) return null;
  const { characters, shared } = sheet;
  const active = characters.findIndex((one) => one.active);
  const index = chosen?.during === active ? chosen.index : active;
  const character = characters[index] ?? characters[0];
  if (!character) return null;

  const scores = (listed: SheetScore[], form: "tile" | "row") =>
    listed.length > 0 && (
      <ul class={`bare-list sheet-${form}s`}>
        {listed.map((score) => (
          <li key={score.name}>
            <Score score={score} form={form} onOpen={() => setOpened(score)} />
          </li>
        ))}
      </ul>
    );

  return (
    <div class="sheet-tab column">
      {characters.length > 1 && (
        <SelectField
          label="Whose sheet"
          value={String(index)}
          options={characters.map(({ name }, at) => ({ value: String(at), label: name }))}
          onValue={(at) => setChosen({ index: Number(at), during: active })}
        />
      )}
      <div class="sheet-who row">
        <Portrait asset={character.picture?.asset} name={character.name} />
        <div dir="auto">
          <h2>{character.name}</h2>
          {character.description && <p class="muted">{character.description}</p>}
        </div>
      </div>
      <Meters numbers={character} />
      <div>
        {character.stats.length > 0 && <Section title="Stats">{scores(character.stats, "tile")}</Section>}
        {character.skills.length > 0 && <Section title="Skills">{scores(character.skills, "row")}</Section>}
        {character.traits.length > 0 && (
          <Section title="Traits">
            <ul class="bare-list">
              {character.traits.map((trait) => (
                <TraitRow key={trait.name} trait={trait} />
              ))}
            </ul>
          </Section>
        )}
        {character.texts.length > 0 && (
          <Section title="Particulars">
            <dl class="sheet-texts">
              {character.texts.map(({ name, text }) => (
                <div key={name}>
                  <dt class="muted" dir="auto">
                    {name}
                  </dt>
                  <dd dir="auto">{text || "—"}</dd>
                </div>
              ))}
            </dl>
          </Section>
        )}
        {character.tables.map((table) => (
          <SheetTable key={table.name} table={table} />
        ))}
        {Object.values(shared).some((part) => part.length > 0) && (
          <Section title="The world">
            <div class="stack">
              <Meters numbers={shared} />
              {scores(shared.stats, "tile")}
            </div>
          </Section>
        )}
      </div>
      {opened && <ScoreDialog score={opened} sheet={sheet} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

function Meters({ numbers: { levels, trackers } }: { numbers: SheetNumbers }) {
  if (levels.length + trackers.length === 0) return null;
  return (
    <div class="sheet-meters column">
      {levels.map((meter) => (
        <MeterRow key={meter.name} meter={meter} level />
      ))}
      {trackers.map((meter) => (
        <MeterRow key={meter.name} meter={meter} />
      ))}
    </div>
  );
}
