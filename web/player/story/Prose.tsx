import { LinkedText } from "../codex/LinkedText";

/** The words of a passage. */
export function Prose({ html }: { html: string }) {
  return html ? <LinkedText html={html} /> : null;
}
