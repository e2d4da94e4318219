import { useEffect, useState } from "preact/hooks";
import { synthesise } from "../../../player/atmosphere/presets";
import { Rack } from "../../../player/atmosphere/rack";
import { playRecording } from "../../../player/atmosphere/recording";
import { Button } from "../../../ui/controls/Button";
import { Field } from "../../../ui/controls/Field";
import { FileButton } from "../../../ui/controls/FileButton";
import { Select } from "../../../ui/controls/Select";
import { toast } from "../../../ui/overlays/toast";
import { useDraft } from "../../draft/useDraft";
import type { FieldProps } from "../../forms/field";
import { sentenceCase } from "../../layout/wording";
import { fileTitle } from "./fileTitle";
import { useUpload } from "./useUpload";
import "./files.css";

const PREVIEW_LEVEL = 0.5;

/** A preset or a file, which can be heard as it is chosen. */
export function Sound(field: FieldProps) {
  const draft = useDraft();
  const assets = draft.assets.value;
  const locked = draft.readOnly.value;
  const value = String(field.value ?? "");
  const presets = field.node["x-ref"]?.words ?? [];
  const recorded = value !== "" && !presets.includes(value);
  const { take, zone, busy, failure, forget } = useUpload("sound", field.set);
  const [listening, setListening] = useState(false);
  const playing = listening && value !== "";
  useEffect(() => {
    if (!playing) return;
    return preview(recorded ? (assets[value] ?? "") : value, recorded, () => {
      setListening(false);
      toast(`This browser cannot play “${fileTitle(value)}”.`, "warn");
    });
  }, [playing, value]);

  const others = Object.keys(assets).filter((path) => /\.(mp3|ogg|wav|flac|aac|m4a|webm)$/i.test(path));
  const files = [...new Set([...(recorded ? [value] : []), ...others])];
  return (
    <Field
      {...field}
      hint="Pick a preset, or drop an audio file here. It loops."
      error={failure ?? field.error}
    >
      {(control) => (
        <div class="cluster sound-field" {...zone}>
          <Select
            {...control}
            value={value}
            disabled={locked}
            options={[
              ["", "Silence"],
              ...presets.map((word) => [word, sentenceCase(word)] as const),
              ...files.map((path) => [path, fileTitle(path)] as const),
            ]}
            onValue={(chosen) => {
              forget();
              if (!chosen) setListening(false);
              field.set(chosen || null);
            }}
          />
          <Button icon={playing ? "stop" : "play"} disabled={!value} onClick={() => setListening(!playing)}>
            {playing ? "Stop" : "Listen"}
          </Button>
          <FileButton icon="upload" disabled={busy || locked} onFile={take}>
            {busy ? "Adding…" : "Choose a file"}
          </FileButton>
        </div>
      )}
    </Field>
  );
}

/** Plays as the game would, whatever the player's volume is, and gives a way to stop. */
function preview(source: string, recorded: boolean, onFailure: () => void) {
  const context = new AudioContext();
  const output = new GainNode(context, { gain: PREVIEW_LEVEL });
  const ended = new AbortController();
  const rack = new Rack(context);
  output.connect(context.destination);
  if (recorded)
    playRecording(source, rack, output, ended.signal).catch(() => ended.signal.aborted || onFailure());
  else synthesise(source, rack, output);
  return () => {
    ended.abort();
    void context.close();
  };
}
