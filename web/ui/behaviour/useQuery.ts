import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../overlays/toast";

/**
 * The answer to a question, asked again when any of `about` changes, unless `ask` is then false.
 * The last answer stays until the next has come, so that nothing flickers.
 */
export function useQuery<T>(ask: (() => Promise<T>) | false, about: unknown[]) {
  const [state, setState] = useState<{ answer?: T; failure?: string }>({});
  useEffect(() => {
    if (!ask) return;
    let wanted = true;
    ask().then(
      (answer) => wanted && setState({ answer }),
      (error) => wanted && setState({ failure: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, about);
  return state;
}
