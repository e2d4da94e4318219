import { chosenStoryteller } from "../../platform/engine/storyteller";
import { originOf } from "../../platform/network/address";
import { KeyFields } from "../settings/KeyFields";
import "./KeyRequest.css";

/** Asks for the storyteller's key at the turn that needs it. Enter in its box calls `onEntered`. */
export function KeyRequest({ onEntered }: { onEntered: () => void }) {
  const origin = originOf(chosenStoryteller().base_url);
  if (!origin) return null;
  return (
    <form
      class="stack key-request"
      onSubmit={(event) => {
        event.preventDefault();
        onEntered();
      }}
    >
      <KeyFields origin={origin} optional={false} />
    </form>
  );
}
