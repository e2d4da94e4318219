/** What a tab keeps while it is away signing in. This alone of signing in is part of start-up. */
import { slot } from "../storage/slots";

export interface Attempt {
  /** The service's, which alone is sent the code and then the key. */
  origin: string;
  verifier: string;
  state: string;
  /** Where the player was. */
  search: string;
  hash: string;
}

export const attempt = slot<Attempt>("tab", "sign-in");

/** A refusal may add nothing to our address. Going back with the browser's button restores its hash. */
export function isSignInCallback(): boolean {
  return new URLSearchParams(location.search).has("code") || (!location.hash && Boolean(attempt.read()));
}
