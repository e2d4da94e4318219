import type { PromptPreview } from "../../generated/protocol";
import { Section } from "../../ui/display/Section";
import { CopyButton } from "./CopyButton";
import "./PromptText.css";

const ROLES = { system: "System message", user: "User message", assistant: "Assistant message" };

/** A request's messages, with the name of each part in the margin. */
export function PromptText({ prompt }: { prompt: PromptPreview }) {
  const whole = prompt.messages
    .map(({ role, pieces }) => `[${role}]\n${pieces.map(({ text }) => text).join("")}\n`)
    .join("\n");
  return (
    <Section title="The request" aside={<CopyButton label="Copy request" text={whole} />}>
      {prompt.messages.map(({ role, pieces }, number) => (
        <figure key={number} class="raised prompt-message">
          <figcaption>{ROLES[role]}</figcaption>
          {pieces.map(({ part, text }, at) => (
            <div key={at} data-part={part}>
              <small>{part}</small>
              <pre dir="auto">{text.trimEnd()}</pre>
            </div>
          ))}
        </figure>
      ))}
    </Section>
  );
}
