import type { WorldCard } from "../generated/protocol";
import { languageOf, WorldLanguage } from "../ui/writing/language";

interface Props {
  world: WorldCard;
  Heading: "h1" | "h2" | "h3";
  /** For the summary. */
  class?: string;
}

/** A world's title and summary, in its own language and direction. */
export function Blurb({ world: { title, summary, language }, Heading, class: extra }: Props) {
  return (
    <WorldLanguage value={language}>
      <Heading dir="auto" lang={languageOf(title, language)}>
        {title}
      </Heading>
      <p class={extra} dir="auto" lang={languageOf(summary, language)}>
        {summary}
      </p>
    </WorldLanguage>
  );
}
