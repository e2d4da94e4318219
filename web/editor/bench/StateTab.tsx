import { useState } from "preact/hooks";
import type { StateLine } from "../../generated/protocol";
import { usePlay } from "../../player/play/usePlay";
import { useQuery } from "../../ui/behaviour/useQuery";
import { TextField } from "../../ui/controls/TextField";
import { Notice } from "../../ui/display/Notice";
import { Progress } from "../../ui/display/Progress";
import { Section } from "../../ui/display/Section";
import { searchable } from "../draft/data";
import "./StateTab.css";

const LINES_LISTED = 100;

/** A playtest's whole state, secrets included. */
export function StateTab() {
  const { playthrough, screen } = usePlay();
  const idle = playthrough.idle.value;
  const inspect = () => playthrough.ask({ type: "inspect" }, "state");
  const { answer, failure } = useQuery(idle && inspect, [screen, idle]);
  const [filter, setFilter] = useState("");

  if (failure) return <Notice tone="bad">{failure}</Notice>;
  if (!answer) return <Progress label="Reading the state…" />;
  const { sections } = answer;
  const matches = ({ name, value }: StateLine) => searchable(`${name} ${value}`).includes(searchable(filter));
  const changes = sections.flatMap(({ title, lines }) =>
    lines.filter(({ changed }) => changed).map((line) => ({ ...line, key: `${title}/${line.key}` })),
  );
  const shown = [{ title: "Changed this turn", lines: changes }, ...sections]
    .map(({ title, lines }) => ({ title, lines: lines.filter(matches) }))
    .filter(({ lines }) => lines.length > 0);
  return (
    <div class="stack state-tab">
      <TextField label="Filter the state" kind="search" value={filter} onValue={setFilter} />
      {shown.length === 0 && (
        <p class="muted">Nothing matches. Try the name of a flag, a thing or a person.</p>
      )}
      {shown.map(({ title, lines }) => (
        <Section key={title} title={title}>
          <ul class="bare-list state-lines" aria-label={title}>
            {lines.slice(0, LINES_LISTED).map(({ key, name, value, dormant, changed }) => (
              <li key={key} data-dormant={dormant} data-changed={changed}>
                <span dir="auto">{name}</span> <span dir="auto">{value}</span>
              </li>
            ))}
          </ul>
          {lines.length > LINES_LISTED && (
            <p class="muted">Filter to see {(lines.length - LINES_LISTED).toLocaleString("en")} more.</p>
          )}
        </Section>
      ))}
    </div>
  );
}
