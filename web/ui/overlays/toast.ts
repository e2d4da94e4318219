/** Short news that goes away by itself. Anything that must be acted on is a Notice instead. */
import { signal } from "@preact/signals";
import type { Tone } from "../display/Chip";

export interface Toast {
  text: string;
  tone: Tone;
}

export const toasts = signal<readonly Toast[]>([]);

/** A `bad` toast stays until it is dismissed. */
export function toast(text: string, tone: Tone = "good") {
  const entry = { text, tone };
  toasts.value = [...toasts.value.filter((other) => other.text !== text).slice(-2), entry];
  if (tone !== "bad") setTimeout(() => dismiss(entry), 4000 + 40 * text.length);
}

export function dismiss(entry: Toast) {
  toasts.value = toasts.value.filter((other) => other !== entry);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs what a button started, and tells the person if it fails. */
export async function reportingFailure(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    toast(messageOf(error), "bad");
  }
}
