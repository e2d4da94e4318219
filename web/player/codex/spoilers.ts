/** Which spoilers the reader has uncovered. It is no part of a journey: a reload blurs them again. */
import { signal } from "@preact/signals";
import type { CodexRow } from "../../generated/protocol";
import { usePlay } from "../play/usePlay";

const uncovered = signal<ReadonlySet<string>>(new Set());

export function useSpoiler(page: Pick<CodexRow, "id" | "spoiler">) {
  const key = `${usePlay().playthrough.id}/${page.id}`;
  return {
    covered: page.spoiler && !uncovered.value.has(key),
    uncover() {
      uncovered.value = new Set(uncovered.value).add(key);
    },
  };
}
