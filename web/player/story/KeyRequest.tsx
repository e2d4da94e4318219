import { run } from "../../platform/engine/engine";
import { chosenStoryteller } from "../../platform/engine/storyteller";
import { originOf } from "../../platform/network/address";
import { lazy } from "../../ui/behaviour/lazy";
import { useQuery } from "../../ui/behaviour/useQuery";
import { KeyFields } from "../settings/KeyFields";
import "./KeyRequest.css";

const SignIn = lazy(async () => (await import("../settings/SignIn")).SignIn);

/** Asks for the narrator's or the referee's key at the turn that needs it. Enter in its box calls `onEntered`. */
export function KeyRequest({ referee, onEntered }: { referee: boolean; onEntered: () => void }) {
  const settings = chosenStoryteller();
  const connection = (referee && settings.referee) || settings;
  const presets = useQuery(() => run({ type: "presets" }, "presets"), []).answer?.presets;
  const preset = presets?.find(({ id }) => id === connection.preset);
  const origin = originOf(connection.base_url ?? "");
  if (!origin) return null;
  return (
    <form
      class="stack key-request"
      onSubmit={(event) => {
        event.preventDefault();
        onEntered();
      }}
    >
      {preset?.signs_in && <SignIn preset={preset} origin={origin} />}
      <KeyFields origin={origin} optional={false} />
    </form>
  );
}
