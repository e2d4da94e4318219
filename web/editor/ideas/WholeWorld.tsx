import { useState } from "preact/hooks";
import type { JobResult } from "../../generated/protocol";
import { run } from "../../platform/engine/engine";
import { storyteller } from "../../platform/engine/storyteller";
import { EngineProgress } from "../../player/EngineProgress";
import { figure } from "../../player/inspector/describeUsage";
import { writingWorld } from "../../player/library/worldInHand";
import { hasModel } from "../../player/settings/NoModel";
import { storytellerName } from "../../player/storytellerName";
import { useQuery } from "../../ui/behaviour/useQuery";
import { Actions } from "../../ui/controls/Actions";
import { SelectField } from "../../ui/controls/SelectField";
import { Notice } from "../../ui/display/Notice";
import { messageOf } from "../../ui/overlays/toast";
import type { Idea } from "./IdeaFields";
import { SHAPES, type Shape, type Size, SizeBar } from "./SkeletonFields";
import { failure, randomSeed, startWriting } from "./writing";

export interface Choices extends Idea {
  whole: boolean;
  shape: Shape | null;
  size: Size;
}

interface Props {
  choices: Choices;
  ready: boolean;
  onChange: (changes: Partial<Choices>) => void;
}

const SHAPE_OPTIONS = [
  { value: "", label: "Whatever suits the idea" },
  ...Object.entries(SHAPES).map(([value, [label]]) => ({ value, label })),
];

/** The size and shape of a whole world, and what it will cost, before anything is spent. */
export function WholeWorld({ choices: { idea, genre, file, shape, size }, ready, onChange }: Props) {
  const [seed] = useState(randomSeed);
  const [starting, setStarting] = useState(false);
  const language = storyteller.current.value.language ?? "";
  const plan = () =>
    run(
      { type: "plan_world", idea, genre, source: file?.source ?? null, shape, size, seed, language },
      "job",
    );
  // The words of the idea make too little difference to ask again at each key.
  const estimate = useQuery(plan, [shape, size, file]);

  async function write() {
    setStarting(true);
    await plan().then(
      (job) => startWriting(idea, job),
      (error) => (failure.value = messageOf(error)),
    );
    setStarting(false);
  }

  const problem = failure.value || estimate.failure;
  const disabled = !ready || !estimate.answer || starting || writingWorld.value;
  return (
    <>
      <div class="start-page-cards">
        <SizeBar size={size} onSize={(size) => onChange({ size })} />
        <SelectField
          label="Shape"
          hint={shape ? SHAPES[shape][1] : undefined}
          value={shape ?? ""}
          options={SHAPE_OPTIONS}
          onValue={(shape) => onChange({ shape: (shape || null) as Shape | null })}
        />
      </div>
      {problem && <Notice tone="bad">{problem}</Notice>}
      {estimate.answer ? (
        <p role="status">
          It will take {describeEstimate(estimate.answer)}
          {hasModel() && `, from ${storytellerName()}`}. A model that reasons writes more.
        </p>
      ) : (
        !problem && <EngineProgress label="Working out the cost…" />
      )}
      <Actions
        size="large"
        actions={[{ label: "Write a whole world", variant: "primary", icon: "quill", disabled, run: write }]}
      />
    </>
  );
}

export function describeEstimate({ done, total, to_read, to_write }: Omit<JobResult, "type">): string {
  const roughly = (tokens: number) => figure(Math.ceil(tokens / 500) * 500);
  const calls = total - done === 1 ? "1 call" : `${total - done} calls`;
  return `about ${calls}, with ${roughly(to_read)} tokens read and ${roughly(to_write)} written`;
}
