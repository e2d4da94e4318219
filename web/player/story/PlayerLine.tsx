import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLanguageOf } from "../../ui/writing/language";
import { usePlay } from "../play/usePlay";
import "./PlayerLine.css";

interface Props {
  text: string;
  actor?: string | null;
  /** The line was given up before it was told. */
  untold?: boolean;
  /** Controls for the end of the line. */
  children?: ComponentChildren;
}

/** What the player did, at the head of its passage. */
export function PlayerLine({ text, actor, untold = false, children }: Props) {
  const play = usePlay();
  const inParty = useComputed(() => play.view.party.length > 1).value;
  return (
    <div class={untold ? "player-line player-line-untold" : "player-line"}>
      <p dir="auto" lang={useLanguageOf(text)}>
        {actor && inParty && (
          <>
            <bdi class="eyebrow">{actor}</bdi>{" "}
          </>
        )}
        {text}
      </p>
      {untold && <span class="eyebrow">Not told</span>}
      {children}
    </div>
  );
}
