import { reveal } from "../../ui/behaviour/reveal";
import type { Tone } from "../../ui/display/Chip";
import { Notice } from "../../ui/display/Notice";

interface Props {
  tone: Tone;
  message: string;
  advice?: string[] | undefined;
}

/** What a test found, and what to do about it. */
export function CheckReport({ tone, message, advice = [] }: Props) {
  return (
    <div ref={reveal} class="connection-report">
      <Notice tone={tone} title={message}>
        {advice.length > 0 && (
          <ul class="connection-advice">
            {advice.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ul>
        )}
      </Notice>
    </div>
  );
}
