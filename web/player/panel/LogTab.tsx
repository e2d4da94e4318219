import { Button } from "../../ui/controls/Button";
import { EmptyState } from "../../ui/display/EmptyState";
import { Section } from "../../ui/display/Section";
import { usePages } from "../story/usePages";
import "./LogTab.css";

/** What the engine ruled, turn by turn, the latest first. */
export function LogTab() {
  const pages = usePages();
  const turns = pages.passages.filter(({ log }) => log.length > 0).reverse();
  if (turns.length === 0 && !pages.hasEarlier) {
    return (
      <EmptyState icon="list" title="Nothing on record yet">
        Take something, or go somewhere. Every change is written down here.
      </EmptyState>
    );
  }
  return (
    <div class="log">
      {!pages.atLatest && (
        <Button size="small" icon="up" onClick={pages.showLatest}>
          Latest entries
        </Button>
      )}
      <div>
        {turns.map(({ turn, number, log }) => (
          <Section key={turn} title={number ? `Turn ${number}` : "Opening"}>
            <ul class="bare-list log-lines">
              {log.map((line, index) => (
                <li key={index} dir="auto">
                  {line}
                </li>
              ))}
            </ul>
          </Section>
        ))}
      </div>
      {pages.hasEarlier && (
        <Button size="small" icon="down" aria-disabled={pages.loading} onClick={pages.showEarlier}>
          Earlier entries
        </Button>
      )}
    </div>
  );
}
