import { useId, useRef, useState } from "preact/hooks";
import type { ControlProps } from "../../ui/controls/Field";
import { Icon } from "../../ui/display/Icon";
import { searchable } from "../draft/data";
import { fitted } from "./fitted";
import { type Option, OptionList } from "./OptionList";
import "../../ui/controls/Select.css";

interface Props extends Partial<ControlProps> {
  "aria-label"?: string;
  /** What it shows while it is closed. */
  text: string;
  placeholder?: string | undefined;
  /** Asked only while it is open, so that a form with many of these stays quick. */
  options: () => Option[];
  /** What else could be done with typed text that is no option's label. */
  otherwise?: ((typed: string) => Option[]) | undefined;
  /** Called when the box is emptied and left. */
  onEmptied?: (() => void) | undefined;
  /** Whether leaving the box takes typed text as the first of `otherwise`, even where it begins an option. */
  keepsTyped?: boolean;
}

const SHOWN = 60;

/** A box that filters a list as it is typed in. */
export function Combobox({ text, options, otherwise, onEmptied, keepsTyped = false, ...input }: Props) {
  const id = useId();
  const box = useRef<HTMLSpanElement>(null);
  const [state, setState] = useState<{ typed?: string; active: number }>();
  const typed = state?.typed?.trim() ?? "";
  const { exact, others, shown } = state ? matching(options(), typed, otherwise) : NOTHING;
  const highlighted = typed ? shown[state?.active ?? -1] : undefined;

  const pick = (option: Option | undefined) => {
    setState(undefined);
    option?.pick();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Tab" && highlighted) pick(highlighted);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      const active = state
        ? (Math.max(state.active, step < 0 ? 0 : -1) + step + shown.length) % shown.length
        : 0;
      setState({ ...state, active });
    } else if (event.key === "Enter" && state) {
      if (state.typed === "" && state.active < 0) onEmptied?.();
      pick(shown[state.active]);
    } else if (event.key === "Escape" && state) setState(undefined);
    else return;
    event.preventDefault();
  };
  return (
    <span ref={box} class="select combobox row">
      <input
        class="field-control"
        {...input}
        type="text"
        role="combobox"
        dir="auto"
        autocomplete="off"
        aria-autocomplete="list"
        aria-expanded={Boolean(state)}
        aria-controls={id}
        aria-activedescendant={state && shown[state.active] ? `${id}-${state.active}` : undefined}
        value={state?.typed ?? text}
        style={fitted(text || input.placeholder || "")}
        onFocus={(event) => event.currentTarget.select()}
        onClick={() => setState(state ?? { active: -1 })}
        onInput={({ currentTarget: { value } }) => setState({ typed: value, active: value ? 0 : -1 })}
        onKeyDown={onKeyDown}
        onBlur={() => {
          // A visit to another window leaves a half-typed name where it is.
          if (typed && !document.hasFocus()) return;
          if (state?.typed !== undefined && !typed) onEmptied?.();
          // A phone's Next key is no Tab, so a typed name must outlast any way of leaving the box.
          pick(typed ? (exact ?? (keepsTyped ? others[0] : otherwise && highlighted)) : undefined);
        }}
      />
      <Icon name="down" />
      {state && (
        <OptionList
          id={id}
          anchor={box}
          options={shown}
          active={state.active}
          empty={typed ? "Nothing matches." : "Type a name to make one."}
          onPick={pick}
        />
      )}
    </span>
  );
}

const NOTHING = { exact: undefined, others: [] as Option[], shown: [] as Option[] };

function matching(options: Option[], typed: string, otherwise: Props["otherwise"]) {
  const wanted = searchable(typed);
  const rank = ({ label, note, keywords = "" }: Option) => {
    const name = searchable(label);
    return [
      name === wanted,
      name.startsWith(wanted),
      name.includes(wanted),
      searchable(note).includes(wanted),
      ` ${keywords}`.includes(` ${wanted}`),
    ].indexOf(true);
  };
  const ranked = options
    .map((option) => ({ option, rank: wanted ? rank(option) : 1 }))
    .filter(({ rank }) => rank >= 0);
  ranked.sort((one, other) => one.rank - other.rank);
  const exact = ranked[0]?.rank === 0 ? ranked[0].option : undefined;
  const others = typed && !exact ? (otherwise?.(typed) ?? []) : [];
  return { exact, others, shown: [...ranked.slice(0, SHOWN).map(({ option }) => option), ...others] };
}
