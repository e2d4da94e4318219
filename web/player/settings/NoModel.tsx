import type { ComponentChildren } from "preact";
import { storyteller } from "../../platform/engine/storyteller";
import { openOverlay } from "../../platform/router";
import type { Action } from "../../ui/controls/Actions";
import { Notice } from "../../ui/display/Notice";

const showSettings = () => openOverlay("settings");

/** For beside a model's failure, which a key or another model may mend. */
export const storytellerSettings: Action = { label: "Storyteller settings", run: showSettings };

export function hasModel(): boolean {
  return (storyteller.current.value.preset ?? "builtin") !== "builtin";
}

/** Says that what was asked for takes a model, and leads to connecting one. */
export function NoModel({ instead, children }: { instead?: Action; children: ComponentChildren }) {
  const connect: Action = { label: "Connect a model", variant: "primary", run: showSettings };
  return (
    <Notice tone="accent" title="No model is connected" actions={[connect, instead]}>
      {children}
    </Notice>
  );
}
