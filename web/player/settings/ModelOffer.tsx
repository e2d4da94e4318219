import type { ShippedModel } from "../../generated/protocol";
import { switchStoryteller } from "../../platform/engine/connections";
import { localModel } from "../../platform/local-model/choice";
import { adding, addShipped, refusal } from "../../platform/local-model/keeping";
import { runtimeFiles } from "../../platform/local-model/runtime";
import { formatSize, sizeOf } from "../../platform/sizes";
import type { Action } from "../../ui/controls/Actions";
import { Notice } from "../../ui/display/Notice";
import { toast } from "../../ui/overlays/toast";
import { AddingModel } from "./AddingModel";

/** Offers the model that comes with the site. It is too large to fetch unasked. */
export function ModelOffer({ gguf }: { gguf: ShippedModel }) {
  const accept = async () => {
    if (!(await addShipped(gguf))) return;
    switchStoryteller("browser", "");
    toast("The model is ready, and now tells the story.");
  };
  const actions: Action[] = [
    {
      label: `Download ${formatSize(sizeOf([...gguf.parts, ...runtimeFiles()]))}`,
      variant: "primary",
      icon: "download",
      run: accept,
    },
    { label: "No, thanks", variant: "quiet", run: () => localModel.change({ declined: true }) },
  ];
  return (
    <Notice
      tone={refusal.value ? "bad" : "accent"}
      title="This site comes with a model"
      actions={adding.value ? [] : actions}
    >
      {adding.value ? (
        <AddingModel />
      ) : (
        refusal.value ||
        "It tells the story afresh each time, on this device and offline. You can also play without it."
      )}
    </Notice>
  );
}
