import { useState } from "preact/hooks";
import { run } from "../../platform/engine/engine";
import { Button } from "../../ui/controls/Button";
import { SelectField } from "../../ui/controls/SelectField";
import { TextField } from "../../ui/controls/TextField";
import { Notice } from "../../ui/display/Notice";
import { Progress } from "../../ui/display/Progress";
import { useDraft } from "../draft/useDraft";
import { useAnswer } from "../parts/useAnswer";
import { Blocked } from "./Blocked";
import { useFindings } from "./findings";
import { PromptCosts } from "./PromptCosts";
import { PromptText } from "./PromptText";
import { startPlaytest } from "./playtests";
import { lastOpened, StartFields } from "./StartFields";
import "./bench.css";

const USUAL_LINE = "look around";
const TYPING_MILLISECONDS = 250;
const CONTEXTS = [2048, 4096, 8192, 32_768, 131_072].map((tokens) => ({
  value: String(tokens),
  label: `${tokens.toLocaleString("en")} tokens`,
}));

/** The request that a model would be sent at any location, and what each part of it costs. */
export function NarratorPage() {
  const draft = useDraft();
  const world = draft.world.value;
  const { errors } = useFindings();
  const [start, setStart] = useState(() => lastOpened(draft));
  const [line, setLine] = useState("");
  const [context, setContext] = useState("8192");
  const terms = {
    start: { ...start, seed: 1 },
    line: line.trim() || USUAL_LINE,
    context_tokens: Number(context),
  };
  const ask = async () => (await run({ type: "preview", draft: draft.id, ...terms }, "preview")).prompt;
  const { answer: prompt, failure } = useAnswer(ask, [world, start, line, context], TYPING_MILLISECONDS);

  if (errors.length > 0) {
    return (
      <div class="bench-page stack">
        <Blocked errors={errors} />
      </div>
    );
  }
  return (
    <div class="bench-page stack">
      <p class="muted">What a model is sent, word for word, on a first turn here. No model is called.</p>
      <StartFields start={start} onStart={setStart} />
      <div class="bench-fields">
        <TextField label="The player types" value={line} placeholder={USUAL_LINE} onValue={setLine} />
        <SelectField label="The model’s context" value={context} options={CONTEXTS} onValue={setContext} />
      </div>
      <div class="cluster">
        <Button size="small" icon="play" onClick={() => startPlaytest(draft, start)}>
          Playtest from here
        </Button>
      </div>
      {failure && <Notice tone="bad">{failure}</Notice>}
      {!prompt && !failure && <Progress label="Playing a first turn…" />}
      {prompt && <PromptCosts prompt={prompt} />}
      {prompt && <PromptText prompt={prompt} />}
    </div>
  );
}
