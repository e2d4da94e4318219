import { useState } from "preact/hooks";
import { run } from "../../platform/engine/engine";
import { randomId } from "../../platform/random";
import { navigate, route } from "../../platform/router";
import { EngineProgress } from "../../player/EngineProgress";
import { Actions } from "../../ui/controls/Actions";
import { reportingFailure } from "../../ui/overlays/toast";
import { type Shape, ShapeCards, type Size, SizeBar } from "./SkeletonFields";
import { StartPage } from "./StartPage";
import { randomSeed, storeDraft } from "./writing";

/** The route `#/template`: a new draft from a skeleton, with no model. */
export function TemplateScreen() {
  const [shape, setShape] = useState<Shape>("mystery");
  const [size, setSize] = useState<Size>("small");
  const [working, setWorking] = useState(false);

  async function open() {
    setWorking(true);
    await reportingFailure(async () => {
      const id = randomId();
      const { draft } = await run(
        { type: "template", shape, size, seed: randomSeed(), draft: id },
        "template",
      );
      await storeDraft(id, draft);
      if (route.value.screen === "template") navigate({ screen: "edit", argument: id }, { replace: true });
    });
    setWorking(false);
  }

  return (
    <StartPage title="From a template">
      <p class="muted">
        A whole game in plain words, for you to rewrite: a map, locks and keys, people, hints and endings. It
        is laid out afresh each time, can be finished as it is, and takes no model.
      </p>
      <ShapeCards shape={shape} onShape={setShape} />
      <SizeBar size={size} onSize={setSize} />
      {working && <EngineProgress label="Laying it out…" />}
      <Actions
        size="large"
        actions={[
          { label: "Open in the editor", variant: "primary", icon: "edit", disabled: working, run: open },
        ]}
      />
    </StartPage>
  );
}
