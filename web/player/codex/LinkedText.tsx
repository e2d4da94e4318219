import { useCallback } from "preact/hooks";
import { RichText } from "../../ui/display/RichText";
import { usePlay } from "../play/usePlay";
import "./LinkedText.css";

/** Text from the engine in which some words open Codex pages. They are spans, which wrap with a sentence. */
export function LinkedText({ html }: { html: string }) {
  const { openTab } = usePlay();
  const makeLinks = useCallback((fragment: DocumentFragment) => {
    for (const link of fragment.querySelectorAll<HTMLElement>("[data-codex]")) {
      const follow = (event: Event) => {
        event.preventDefault();
        openTab("codex", link.dataset.codex);
      };
      link.setAttribute("role", "link");
      link.tabIndex = 0;
      link.title = "Read in the Codex";
      link.onclick = follow;
      link.onkeydown = (event) => {
        if (event.key === "Enter") follow(event);
      };
    }
  }, []);
  return html ? <RichText html={html} class="linked-text" decorate={makeLinks} /> : null;
}
