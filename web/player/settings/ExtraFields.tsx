import { useState } from "preact/hooks";
import { run } from "../../platform/engine/engine";
import { chosenStoryteller, storyteller } from "../../platform/engine/storyteller";
import { originOf } from "../../platform/network/address";
import { keyFor } from "../../platform/network/keys";
import { useQuery } from "../../ui/behaviour/useQuery";
import { TextField } from "../../ui/controls/TextField";

/** A shorter key, such as "none", may be an ordinary word. */
const SHORTEST_KEY = 12;

/** The player's own JSON for every request. It is kept as typed, even with a mistake, unless it holds the key. */
export function ExtraFields() {
  const { base_url, extra_fields: text = "" } = chosenStoryteller();
  const [withKey, setWithKey] = useState<string>();
  const { answer } = useQuery(() => run({ type: "check_extra_fields", text }, "extra_fields"), [text]);
  const enter = (typed: string) => {
    const { secret } = keyFor(originOf(base_url));
    const holdsKey = secret.length >= SHORTEST_KEY && typed.includes(secret);
    setWithKey(holdsKey ? typed : undefined);
    if (!holdsKey) storyteller.change({ extra_fields: typed });
  };
  return (
    <TextField
      label="Extra request fields"
      kind="code"
      rows={3}
      maxLength={4000}
      placeholder='{"seed": 7}'
      hint="A JSON object that is added to every request on this connection. Put no secret here."
      error={
        withKey ? "That holds your key, so it is not kept. Take the key out." : (answer?.problem ?? undefined)
      }
      value={withKey ?? text}
      onValue={enter}
    />
  );
}
