import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "../display/Icon";
import "./ChoiceCard.css";

interface Props {
  /** Cards that share a `group` are radio buttons; a card without one is a checkbox. */
  group?: string | undefined;
  title: string;
  checked: boolean;
  disabled?: boolean;
  onValue: (checked: boolean) => void;
  /** A portrait or an icon. */
  figure?: ComponentChildren;
  children?: ComponentChildren;
}

/** An option that needs a sentence or a picture to choose it by. */
export function ChoiceCard({ group, title, onValue, figure, children, ...rest }: Props) {
  const id = useId();
  const input = {
    ...rest,
    "aria-labelledby": id,
    "aria-describedby": `${id}-about`,
    onChange: (event: { currentTarget: HTMLInputElement }) => onValue(event.currentTarget.checked),
  };
  return (
    <div class="choice-card">
      {group ? <input type="radio" name={group} {...input} /> : <input type="checkbox" {...input} />}
      {figure}
      <div class="choice-card-text grow" dir="auto">
        <strong id={id}>{title}</strong>
        <div id={`${id}-about`} class="muted">
          {children}
        </div>
      </div>
      <span class="choice-card-mark centred">
        <Icon name="check" />
      </span>
    </div>
  );
}
