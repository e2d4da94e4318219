import { useEffect, useState } from "preact/hooks";
import type { PromptView } from "../../generated/protocol";
import { run } from "../../platform/engine/engine";
import { storyteller } from "../../platform/engine/storyteller";
import { Button } from "../../ui/controls/Button";
import { SelectField } from "../../ui/controls/SelectField";
import { Notice } from "../../ui/display/Notice";
import { confirm } from "../../ui/overlays/questions";
import { messageOf } from "../../ui/overlays/toast";
import { EngineProgress } from "../EngineProgress";
import { PromptField } from "./PromptField";

/** The words that a model is sent. Only those that differ from the engine's own are stored. */
export function PromptSettings() {
  const [prompts, setPrompts] = useState<PromptView[]>();
  const [failure, setFailure] = useState("");
  const [name, setName] = useState("");
  useEffect(() => {
    run({ type: "prompts" }, "prompts").then(
      (result) => setPrompts(result.prompts),
      (error) => setFailure(messageOf(error)),
    );
  }, []);
  if (failure) return <Notice tone="bad">{failure}</Notice>;
  const prompt = prompts?.find((each) => each.name === name) ?? prompts?.[0];
  if (!prompts || !prompt) return <EngineProgress label="Loading…" />;

  const edited = storyteller.current.value.prompts ?? {};
  const reword = (text: string) => {
    const { [prompt.name]: _, ...others } = edited;
    storyteller.change({ prompts: text === prompt.original ? others : { ...others, [prompt.name]: text } });
  };
  const mayReset = (title: string) =>
    confirm({ title, text: "Your own wording will be lost.", action: "Reset" });
  return (
    <div class="stack">
      <SelectField
        label="Prompt"
        hint={prompt.help}
        value={prompt.name}
        options={prompts.map((each) => ({
          value: each.name,
          label: each.name in edited ? `${each.label} (edited)` : each.label,
        }))}
        onValue={setName}
      />
      <PromptField
        key={prompt.name}
        prompt={prompt}
        text={edited[prompt.name] ?? prompt.original}
        onText={reword}
      >
        <div class="cluster">
          <Button
            size="small"
            icon="undo"
            disabled={!(prompt.name in edited)}
            onClick={async () => (await mayReset("Reset this prompt?")) && reword(prompt.original)}
          >
            Reset this prompt
          </Button>
          <Button
            size="small"
            variant="quiet"
            disabled={Object.keys(edited).length === 0}
            onClick={async () =>
              (await mayReset("Reset every prompt?")) && storyteller.change({ prompts: {} })
            }
          >
            Reset all
          </Button>
        </div>
      </PromptField>
    </div>
  );
}
