import { Button, type ButtonProps } from "./Button";

/** One of the buttons of a notice, a dialog or an empty state. Anything falsy is left out. */
export type Action = (ButtonProps & { label: string; run?: () => unknown }) | false | "" | undefined;

interface Props {
  actions: Action[];
  size?: ButtonProps["size"];
  class?: string;
}

export function Actions({ actions, size, class: extra = "" }: Props) {
  const buttons = actions.map((action, at) => {
    if (!action) return null;
    const { label, run, ...rest } = action;
    return (
      <Button key={at} size={size} onClick={run} {...rest}>
        {label}
      </Button>
    );
  });
  return buttons.some(Boolean) ? <div class={`cluster ${extra}`}>{buttons}</div> : null;
}
