/** Which spoilers the reader has uncovered. That is a setting, and no part of a journey: Undo leaves them open. */
import type { CodexRow } from "../../generated/protocol";
import { journeyEntry } from "../../platform/storage/journeys";
import { setting } from "../../platform/storage/settings";
import { usePlay } from "../play/usePlay";

const spoilers = setting("spoilers", () => ({ uncovered: [] as { journey: string; page: string }[] }));

export function useSpoiler({ id: page, spoiler }: Pick<CodexRow, "id" | "spoiler">) {
  const journey = usePlay().playthrough.id;
  const { uncovered } = spoilers.current.value;
  return {
    covered: spoiler && !uncovered.some((one) => one.journey === journey && one.page === page),
    uncover() {
      const kept = uncovered.filter((one) => one.journey === journey || journeyEntry(one.journey));
      spoilers.change({ uncovered: [...kept, { journey, page }] });
    },
  };
}
