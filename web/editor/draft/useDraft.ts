import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { DraftSession } from "./session";

export const DraftContext = createContext<DraftSession | undefined>(undefined);

/** The draft that the editor has open. */
export function useDraft(): DraftSession {
  const draft = useContext(DraftContext);
  if (!draft) throw new Error("This belongs inside the editor.");
  return draft;
}
