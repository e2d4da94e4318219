import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../ui/overlays/toast";
import { usePlay } from "../play/usePlay";

interface Reading<Answer> {
  answer?: Answer;
  problem?: string;
}

/**
 * Asks the engine, and again whenever `question` changes or the journey moves.
 * The last answer stays until the next has come, so that a list does not flicker under a search.
 */
export function useReading<Answer>(question: string, ask: () => Promise<Answer>): Reading<Answer> {
  const { screen } = usePlay();
  const [reading, setReading] = useState<Reading<Answer>>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (answer) => wanted && setReading({ answer }),
      (error) => wanted && setReading({ problem: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [question, screen]);
  return reading;
}
