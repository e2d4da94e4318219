import { canRememberKeys, enterKey, type Key, keyFor } from "../../platform/network/keys";
import { Checkbox } from "../../ui/controls/Checkbox";
import { TextField } from "../../ui/controls/TextField";

interface Props {
  origin: string | undefined;
  optional: boolean;
  onChange?: () => void;
}

/** The key for one server. Another address shows that server's key, so none is ever carried across. */
export function KeyFields({ origin, optional, onChange }: Props) {
  const key = keyFor(origin);
  const change = (changes: Partial<Key>) => {
    if (origin) enterKey(origin, { ...key, ...changes });
    onChange?.();
  };
  const destination = origin
    ? `It is sent to ${new URL(origin).host} and nowhere else.`
    : "Enter the address first.";
  return (
    <>
      <TextField
        label="API key"
        kind="password"
        value={key.secret}
        disabled={!origin}
        hint={optional ? `Only if your server asks for one. ${destination}` : destination}
        onValue={(secret) => change({ secret })}
      />
      {canRememberKeys && key.secret && (
        <Checkbox
          label="Remember on this device"
          hint="Otherwise it is forgotten when this tab closes. Leave this off on a shared computer."
          checked={key.remembered}
          onValue={(remembered) => change({ remembered })}
        />
      )}
    </>
  );
}
