import { signal } from "@preact/signals";

/** The journey that `serve --watch` has just moved to its world's new version. */
export const movedJourney = signal<string | undefined>(undefined);
