import { RichText } from "../../ui/RichText";

/** The words of a passage. */
export function Prose({ html }: { html: string }) {
  return html ? <RichText html={html} /> : null;
}
