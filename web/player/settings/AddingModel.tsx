import { modelActivity } from "../../platform/local-model/choice";
import { adding } from "../../platform/local-model/keeping";
import { Button } from "../../ui/controls/Button";
import { Progress } from "../../ui/display/Progress";

/** How far a new in-browser model has got. */
export function AddingModel() {
  return (
    <div class="stack">
      <Progress {...(modelActivity.value ?? { label: "Checking the model…" })} />
      <div class="cluster">
        <Button size="small" onClick={() => adding.value?.abort()}>
          Cancel
        </Button>
      </div>
    </div>
  );
}
