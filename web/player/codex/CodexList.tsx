import { useState } from "preact/hooks";
import { mayType } from "../../platform/kiosk";
import { useQuery } from "../../ui/behaviour/useQuery";
import { EmptyState } from "../../ui/display/EmptyState";
import { Icon } from "../../ui/display/Icon";
import { Notice } from "../../ui/display/Notice";
import { Progress } from "../../ui/display/Progress";
import { usePlay } from "../play/usePlay";
import { PageRow } from "./PageRow";
import "./CodexList.css";

const SEARCH = "Search the Codex";

/** The pages that are listed, under a search box and a chip for each type. */
export function CodexList() {
  const { playthrough, screen } = usePlay();
  const [query, setQuery] = useState("");
  const [type, setType] = useState("");
  const { answer, failure } = useQuery(
    () => playthrough.ask({ type: "codex", query, of_type: type }, "codex"),
    [query, type, screen],
  );
  if (failure) return <Notice tone="warn">{failure}</Notice>;
  if (!answer) return <Progress label="Opening the Codex…" />;
  const { types, rows, more } = answer.index;
  if (types.length === 0) {
    return (
      <EmptyState icon="book" title="Nothing here yet">
        Explore, and ask about things. Whatever you find out is written down here.
      </EmptyState>
    );
  }
  const everything = types.reduce((total, { count }) => total + count, 0);
  const chips = [{ name: "", count: everything }, ...types];
  return (
    <div class="codex-list column">
      {mayType() && (
        <label class="codex-search row">
          <Icon name="search" />
          <input
            class="field-control"
            type="search"
            dir="auto"
            autocomplete="off"
            aria-label={SEARCH}
            placeholder={SEARCH}
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        </label>
      )}
      <fieldset class="codex-types" aria-label="Type">
        {chips.map(({ name, count }) => (
          <button key={name} type="button" aria-pressed={name === type} onClick={() => setType(name)}>
            <span dir="auto">{name || "All"}</span> <span class="codex-count">{count}</span>
          </button>
        ))}
      </fieldset>
      <p class="visually-hidden" role="status">
        {query && `Pages found: ${rows.length + more}`}
      </p>
      {rows.length === 0 ? (
        <EmptyState icon="search" title="No page matches">
          {everything > 0 ? "Choose All to see the pages of other types." : "Try fewer words, or other ones."}
        </EmptyState>
      ) : (
        <ul class="bare-list" aria-label="Pages">
          {rows.map((row) => (
            <PageRow key={row.id} row={row} />
          ))}
        </ul>
      )}
      {more > 0 && <p class="muted">And {more} more. Search, or choose a type, to find them.</p>}
    </div>
  );
}
