import type { PromptPreview } from "../../generated/protocol";
import { Section } from "../../ui/display/Section";
import { counted } from "./findings";
import "./PromptCosts.css";

/** What each part of a request costs, dearest first. */
export function PromptCosts({ prompt }: { prompt: PromptPreview }) {
  const most = prompt.costs[0]?.tokens ?? 1;
  return (
    <Section title="Cost" aside={<strong>About {counted(prompt.tokens, "token")}</strong>}>
      <dl class="prompt-costs">
        {prompt.costs.map(({ part, tokens }) => (
          <div key={part} style={{ "--share": `${(100 * tokens) / most}%` }}>
            <dt>{part}</dt>
            <dd>{tokens.toLocaleString("en")}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">
        Estimates, on the high side. The reply may take {prompt.reply_tokens.toLocaleString("en")} more, and
        the story so far grows with every turn.
      </p>
    </Section>
  );
}
