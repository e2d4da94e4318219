/** How opening or making a file is going, which FileDrop draws. */
import { signal } from "@preact/signals";
import type { RestoredResult } from "../../generated/protocol";

export interface FileReport {
  title: string;
  failed: boolean;
  message: string;
  details: string[];
}

/** What is being done with a file just now. */
export const fileProgress = signal<string | undefined>(undefined);
export const fileReport = signal<FileReport | undefined>(undefined);
export const restoreReport = signal<RestoredResult | undefined>(undefined);

/** For a call's `onPause`, which is also told when each pause ends. */
export function showProgress(reason: string) {
  if (reason) fileProgress.value = reason;
}
