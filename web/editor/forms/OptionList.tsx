import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { Icon, type IconName } from "../../ui/display/Icon";
import { useFloating } from "../../ui/overlays/useFloating";
import "./OptionList.css";

export interface Option {
  label: string;
  /** A word or two at the end of its line, which typing also finds. */
  note?: string | undefined;
  /** Words that are not shown, but which typing finds. */
  keywords?: string | undefined;
  /** Whether the note is part of its name for a screen reader. */
  noteSpoken?: boolean;
  icon?: IconName;
  pick: () => unknown;
}

interface Props {
  /** An option's id is this, a hyphen and its position. */
  id: string;
  label?: string;
  anchor: RefObject<Element | null>;
  options: Option[];
  active: number;
  /** What it says when there are no options. */
  empty: string;
  onPick: (option: Option) => void;
}

/** What a text box offers. The focus stays in the box. */
export function OptionList({ id, label, anchor, options, active, empty, onPick }: Props) {
  const list = useFloating<HTMLDivElement>(anchor, "bottom-start");
  useEffect(() => {
    (list.current?.children[active] ?? list.current)?.scrollIntoView({ block: "nearest" });
  }, [active, options.length]);
  return (
    <div
      ref={list}
      id={id}
      class="floating option-list raised"
      role="listbox"
      aria-label={label}
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map((option, at) => (
        <button
          key={at}
          id={`${id}-${at}`}
          type="button"
          role="option"
          tabIndex={-1}
          aria-selected={at === active}
          onClick={() => onPick(option)}
        >
          {option.icon && <Icon name={option.icon} />}
          <span dir="auto">{option.label}</span>
          {option.note && <small aria-hidden={!option.noteSpoken}>{option.note}</small>}
        </button>
      ))}
      {options.length === 0 && <p class="muted">{empty}</p>}
    </div>
  );
}
