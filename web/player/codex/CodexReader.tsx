import { useEffect, useRef } from "preact/hooks";
import type { CodexPage } from "../../generated/protocol";
import { useQuery } from "../../ui/behaviour/useQuery";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/display/Icon";
import { Notice } from "../../ui/display/Notice";
import { Picture } from "../../ui/display/Picture";
import { Progress } from "../../ui/display/Progress";
import { useLanguageOf } from "../../ui/writing/language";
import { CorrectButton } from "../corrections/CorrectButton";
import { ItemFacts } from "../inventory/ItemFacts";
import { usePlay } from "../play/usePlay";
import { LinkedText } from "./LinkedText";
import { PageTile } from "./PageTile";
import { useSpoiler } from "./spoilers";
import "./CodexReader.css";

interface Props {
  id: string;
  /** To the page that this one was reached from, if there is one. */
  onBack: (() => void) | undefined;
  onList: () => void;
}

/** One page of the Codex. */
export function CodexReader({ id, onBack, onList }: Props) {
  const { playthrough, screen } = usePlay();
  const read = () => playthrough.ask({ type: "codex_page", page: id }, "codex_page");
  const { answer, failure } = useQuery(read, [id, screen]);
  return (
    <div class="codex-reader">
      <div class="codex-ways">
        {onBack && (
          <Button variant="quiet" size="small" icon="left" onClick={onBack}>
            Back
          </Button>
        )}
        <Button variant="quiet" size="small" icon={onBack ? "list" : "left"} onClick={onList}>
          All pages
        </Button>
      </div>
      {failure && <Notice tone="warn">{failure}</Notice>}
      {answer ? <Page page={answer.page} /> : !failure && <Progress label="Finding the page…" />}
    </div>
  );
}

function Page({ page }: { page: CodexPage }) {
  const { covered, uncover } = useSpoiler(page);
  const start = useRef<HTMLHeadingElement>(null);
  const cover = useRef<HTMLButtonElement>(null);
  useEffect(() => (cover.current ?? start.current)?.focus({ preventScroll: true }), [covered]);
  const { name, picture, facts, tier } = page;
  const summaryLanguage = useLanguageOf(page.summary);
  const lines = { "While equipped": page.bonuses, Effects: page.effects };
  return (
    <div class="codex-leaf" data-tier={tier}>
      {covered && (
        <button ref={cover} type="button" class="codex-cover fill" onClick={uncover}>
          <span class="codex-uncover">
            <Icon name="eye" />
            Show spoiler
          </span>
        </button>
      )}
      <article
        class={covered ? "codex-page codex-covered" : "codex-page"}
        aria-label={name}
        aria-hidden={covered}
        inert={covered}
      >
        {picture && <Picture class="codex-picture" asset={picture.asset} alt={picture.alt} />}
        <div class="codex-title row">
          {!picture && page.icon && <PageTile page={page} />}
          <div class="grow" dir="auto">
            <p class="eyebrow">{page.type}</p>
            <h2 ref={start} tabIndex={-1} lang={useLanguageOf(name)}>
              {name}
            </h2>
          </div>
          <CorrectButton addition={page.addition} name={name} compact />
        </div>
        {page.summary && (
          <p class="codex-summary" dir="auto" lang={summaryLanguage}>
            {page.summary}
          </p>
        )}
        <ItemFacts class="raised codex-facts" facts={facts} lines={lines} />
        <LinkedText html={page.html} />
      </article>
    </div>
  );
}
