import { localModel } from "../../platform/local-model/choice";
import { addFile, adding, addShipped, refusal, removeModel } from "../../platform/local-model/keeping";
import { runtimeFiles } from "../../platform/local-model/runtime";
import { site } from "../../platform/site";
import { formatSize, sizeOf } from "../../platform/sizes";
import { storageKind } from "../../platform/storage/database";
import type { Action } from "../../ui/controls/Actions";
import { FileButton } from "../../ui/controls/FileButton";
import { Notice } from "../../ui/display/Notice";
import { confirm } from "../../ui/overlays/questions";
import { reportingFailure } from "../../ui/overlays/toast";
import { AddingModel } from "./AddingModel";

/** Which GGUF file runs in this browser. */
export function LocalModelFields() {
  const { model, runtime } = localModel.current.value;
  const { gguf } = site();
  const runtimeSize = sizeOf(runtimeFiles());
  if (!runtimeSize && !runtime.length) {
    return (
      <Notice tone="warn" title="This site cannot run a model in the browser">
        It was published without the software for that. Choose another storyteller.
      </Notice>
    );
  }
  if (adding.value) return <AddingModel />;
  const shipped = gguf?.parts.map(({ path }) => path).join() === model?.parts.join() ? null : gguf;
  const remover: Action = { label: "Remove", icon: "trash", run: () => reportingFailure(remove) };

  return (
    <>
      {model && (
        <Notice tone="good" title={model.name} actions={[remover]}>
          {formatSize(model.size)},{" "}
          {storageKind.value === "disk"
            ? "kept in this browser for offline play."
            : "kept until this page closes."}
        </Notice>
      )}
      {refusal.value && <Notice tone="bad">{refusal.value}</Notice>}
      {shipped && (
        <Notice
          tone="accent"
          title="This site comes with a model"
          actions={[
            {
              label: `Download ${formatSize(sizeOf(shipped.parts))}`,
              variant: "primary",
              icon: "download",
              run: () => addShipped(shipped),
            },
          ]}
        >
          {shipped.name}
        </Notice>
      )}
      <div class="cluster">
        <FileButton icon="folder" variant={model || shipped ? "plain" : "primary"} onFile={addFile}>
          {model ? "Choose another file" : "Choose a model file"}
        </FileButton>
      </div>
      {!model && (
        <p class="muted">
          Choose the GGUF file of a chat model, up to about 2&nbsp;GB. It never leaves this device.
          {!runtime.length &&
            ` The software that runs it is a download of ${formatSize(runtimeSize)} from this site.`}
        </p>
      )}
    </>
  );
}

async function remove() {
  const text =
    "This frees its space in the browser. Your journeys stay, and so does any file that you chose.";
  if (await confirm({ title: "Remove the model?", text, action: "Remove", danger: true }))
    await removeModel();
}
