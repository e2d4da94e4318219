/**
 * Getting a key from a preset that `signs_in`, by PKCE: the tab goes to its `/auth` page and comes back with a code,
 * which buys the key together with a secret that never left the tab. The engine has no part in it.
 */
import { signal } from "@preact/signals";
import { randomId } from "../random";
import { replaceAddress } from "../router";
import { framed } from "../site";
import { storageKind, transact } from "../storage/database";
import { flushUnsent } from "../storage/unsent";
import { enterKey, keyFor } from "./keys";
import { type Attempt, attempt } from "./signInAttempt";

const PATIENCE_MS = 30_000;
const NO_STORAGE =
  "Signing in leaves this page for a moment, and this browser would keep nothing of it meanwhile.";
const FOREIGN = "That link was not from a sign-in that you began in this tab, so it was ignored.";

type Outcome = { stage: "fetching" | "done" } | { stage: "failed"; problem: string };

/** How the latest sign-in stands. */
export const signIn = signal<Outcome | undefined>(undefined);

/** Why this page cannot sign in, if it cannot. */
export function signInObstacle(): string | undefined {
  if (framed) return "Signing in cannot work inside another site’s page, because it could not return here.";
  if (!isSecureContext) return "Signing in needs a secure (https) address, and this page is on plain http.";
  return storageKind.value === "disk" ? undefined : NO_STORAGE;
}

export async function leaveToSignIn(origin: string): Promise<void> {
  const verifier = randomId() + randomId() + randomId() + randomId();
  const state = randomId() + randomId();
  attempt.write({ origin, verifier, state, search: location.search, hash: location.hash });
  if (attempt.read()?.state !== state) return fail(NO_STORAGE);
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(verifier));
  const query = new URLSearchParams({
    callback_url: location.origin + location.pathname,
    code_challenge: base64Url(digest),
    code_challenge_method: "S256",
    state,
    key_label: "Lanternfall",
  });
  // A read waits for the writes before it, which leaving would cut off.
  flushUnsent();
  await transact(["settings", "unsent"], "readonly", (transaction) => transaction.keys("settings"));
  signIn.value = undefined;
  location.assign(`${origin}/auth?${query}`);
}

/**
 * Takes the code out of the address, puts the player back where they were, and starts to fetch the key.
 * Gives a warning if no sign-in was under way, for then the player is nowhere that shows `signIn`.
 */
export function finishSignIn(): string | undefined {
  const query = new URLSearchParams(location.search);
  const begun = attempt.read();
  replaceAddress(begun ? begun.search + begun.hash : location.hash);
  if (!begun) return FOREIGN;
  const code = query.get("code");
  // The attempt stays, so that a stranger's link does not spoil the true one.
  if (code !== null && query.get("state") !== begun.state) return void fail(FOREIGN);
  attempt.write(undefined);
  if (code) void fetchKey(begun, code);
  else fail("The sign-in was declined or not finished, so no key was made.");
}

async function fetchKey({ origin, verifier }: Attempt, code: string) {
  signIn.value = { stage: "fetching" };
  const { host } = new URL(origin);
  const response = await fetch(`${origin}/api/v1/auth/keys`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ code, code_verifier: verifier, code_challenge_method: "S256" }),
    redirect: "error",
    credentials: "omit",
    referrerPolicy: "no-referrer",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => undefined);
  if (!response) return fail(`${host} could not be reached for the key. Check your connection.`);
  if (response.status === 403) return fail(`${host} refused the sign-in’s code, which is used or too old.`);
  const secret: unknown = response.ok && (await response.json().catch(() => undefined))?.key;
  if (typeof secret !== "string" || !secret) return fail(`${host} sent no key (HTTP ${response.status}).`);
  enterKey(origin, { ...keyFor(origin), secret });
  signIn.value = { stage: "done" };
}

function fail(problem: string) {
  signIn.value = { stage: "failed", problem };
}

function base64Url(bytes: ArrayBuffer): string {
  const padded = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return padded.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
