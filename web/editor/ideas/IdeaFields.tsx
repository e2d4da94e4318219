import { useState } from "preact/hooks";
import type { ImproviseCall } from "../../generated/protocol";
import { run } from "../../platform/engine/engine";
import { EngineProgress } from "../../player/EngineProgress";
import { Button } from "../../ui/controls/Button";
import { FileButton } from "../../ui/controls/FileButton";
import { TextField } from "../../ui/controls/TextField";
import { Notice } from "../../ui/display/Notice";
import { messageOf } from "../../ui/overlays/toast";
import { randomSeed } from "./writing";

type Genre = NonNullable<ImproviseCall["genre"]>;

export interface Idea {
  idea: string;
  genre: Genre | null;
  /** What has been read from a card or lore book. */
  file?: { title: string; source: string } | undefined;
}

const GENRES: Record<Genre, string> = {
  fantasy: "Fantasy",
  mystery: "Mystery",
  "science fiction": "Science fiction",
  "ghost story": "Ghost story",
  history: "History",
  comedy: "Comedy",
};
/** The engine has the real limit. A file past this one could not even be handed to it. */
const MOST_MEGABYTES = 500;

/** A sentence, a genre and a file to start from. Any one of them is enough. */
export function IdeaFields({ value, onChange }: { value: Idea; onChange: (changes: Partial<Idea>) => void }) {
  const [working, setWorking] = useState("");
  const [failure, setFailure] = useState("");
  const attempt = async (label: string, work: () => Promise<Partial<Idea>>) => {
    setWorking(label);
    setFailure("");
    await work().then(onChange, (error) => setFailure(messageOf(error)));
    setWorking("");
  };
  const surprise = async () => {
    const { idea } = await run({ type: "surprise", genre: value.genre, seed: randomSeed() }, "surprise");
    return { idea };
  };
  const read = async (file: File) => {
    if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`It is larger than ${MOST_MEGABYTES} MB.`);
    const data = new Uint8Array(await file.arrayBuffer());
    const { title, source } = await run({ type: "read_source", name: file.name }, "source", { data });
    return { file: { title, source } };
  };
  return (
    <div class="stack">
      <TextField
        label="Your idea"
        placeholder="A lighthouse keeper’s cat has been replaced by a better cat."
        rows={3}
        maxLength={2000}
        value={value.idea}
        onValue={(idea) => onChange({ idea })}
      />
      <fieldset class="cluster" aria-label="Genre">
        {Object.entries(GENRES).map(([genre, label]) => (
          <Button
            key={genre}
            size="small"
            aria-pressed={genre === value.genre}
            onClick={() => onChange({ genre: genre === value.genre ? null : (genre as Genre) })}
          >
            {label}
          </Button>
        ))}
      </fieldset>
      <div class="cluster">
        <Button variant="quiet" size="small" icon="dice" data-repeats onClick={() => attempt("", surprise)}>
          Surprise me
        </Button>
        <FileButton
          variant="quiet"
          size="small"
          icon="upload"
          onFile={(file) => attempt("Reading it…", () => read(file))}
        >
          Use a card or lore book
        </FileButton>
      </div>
      {working && <EngineProgress label={working} />}
      {failure && <Notice tone="bad">{failure}</Notice>}
      {value.file && (
        <Notice actions={[{ label: "Remove", run: () => onChange({ file: undefined }) }]}>
          It will be set in the world of “<bdi>{value.file.title}</bdi>”, with its people and lore.
        </Notice>
      )}
    </div>
  );
}
