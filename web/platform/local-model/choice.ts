/** Which in-browser model is kept, and what it is doing. This alone of the folder is part of start-up. */
import { signal } from "@preact/signals";
import { setting } from "../storage/settings";

export interface KeptModel {
  name: string;
  size: number;
  /** Keys of stored files which, joined in order, are the GGUF file. */
  parts: string[];
}

interface Choice {
  model: KeptModel | undefined;
  /** Keys of the runtime's stored files. */
  runtime: string[];
  /** The player has turned down, or removed, the model that comes with the site. */
  declined: boolean;
}

export const localModel = setting<Choice>("local-model", () => ({
  model: undefined,
  runtime: [],
  declined: false,
}));

export interface Activity {
  label: string;
  fraction?: number | undefined;
}

export const modelActivity = signal<Activity | undefined>(undefined);

/** How the engine's requests to this model begin. */
export const IN_BROWSER = "in-browser:";

/** Context costs memory and time here, so the default is smaller than a server's. */
export const LOCAL_CONTEXT = 4096;
