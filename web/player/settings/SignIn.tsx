import { useEffect } from "preact/hooks";
import type { Preset } from "../../generated/protocol";
import { originOf } from "../../platform/network/address";
import { keyFor } from "../../platform/network/keys";
import { leaveToSignIn, signIn, signInObstacle } from "../../platform/network/signIn";
import { isPassing } from "../../platform/storage/journeys";
import { Button } from "../../ui/controls/Button";
import { Notice } from "../../ui/display/Notice";
import { Progress } from "../../ui/display/Progress";
import { reportingFailure } from "../../ui/overlays/toast";
import { openPlaythroughs } from "../play/playthroughs";

const IN_PLAYTEST = "Signing in leaves this page for a moment, which would end the playtest.";

/** Gets a key without pasting one. It stands above the key's box, which is the other way. */
export function SignIn({ preset, origin }: { preset: Preset; origin: string }) {
  const outcome = signIn.value;
  const { host } = new URL(origin);
  // News of a sign-in is not to be shown again later, beside a key that has since been refused.
  useEffect(
    () => () => {
      if (keyFor(origin).secret && signIn.peek()?.stage !== "fetching") signIn.value = undefined;
    },
    [origin],
  );
  const problem = outcome?.stage === "failed" && <Notice tone="bad">{outcome.problem}</Notice>;
  if (outcome?.stage === "fetching") return <Progress label="Fetching your key…" />;
  const hasKey = keyFor(origin).secret !== "";
  if (hasKey && outcome?.stage === "done") return <Notice tone="good">You are signed in.</Notice>;
  const playtesting = openPlaythroughs.value.some(({ id }) => isPassing(id));
  const obstacle = signInObstacle() ?? (playtesting && IN_PLAYTEST);
  if (obstacle) {
    return hasKey ? null : (
      <Notice>
        {obstacle} Make a key at {host} instead, and paste it below.
      </Notice>
    );
  }
  return (
    <>
      {problem}
      <div class="field column">
        <div class="cluster">
          <Button
            variant={hasKey ? "plain" : "primary"}
            icon="person"
            onClick={() => reportingFailure(() => leaveToSignIn(origin))}
          >
            Sign in with {preset.name}
          </Button>
        </div>
        {origin === originOf(preset.base_url) ? (
          <p class="field-note">You go to {host}, and come back here with a key. Or paste one below.</p>
        ) : (
          <p class="field-note field-error">
            This goes to {host}, which is not {preset.name}’s own address. Sign in only if you trust it.
          </p>
        )}
      </div>
    </>
  );
}
