import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../ui/overlays/toast";
import { useDraft } from "../draft/useDraft";

/**
 * The engine's answer to a question, asked again when any of `about` changes and then rests for `delay`.
 * The last answer stays until the next arrives, so that nothing flickers.
 */
export function useAnswer<T>(ask: () => Promise<T>, about: unknown[], delay = 0) {
  const draft = useDraft();
  const [state, setState] = useState<{ answer?: T; failure?: string }>({});
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(
      async () => {
        try {
          await draft.settled();
          if (!wanted) return;
          const answer = await ask();
          if (wanted) setState({ answer });
        } catch (error) {
          if (wanted) setState({ failure: messageOf(error) });
        }
      },
      state.answer === undefined ? 0 : delay,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, about);
  return state;
}
