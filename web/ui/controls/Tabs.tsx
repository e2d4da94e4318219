import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { rove } from "../behaviour/roving";
import { Icon, type IconName } from "../display/Icon";
import "./Tabs.css";

interface Props<Id extends string> {
  label: string;
  tabs: readonly { id: Id; label: string; icon?: IconName }[];
  selected: Id;
  onSelect: (id: Id) => void;
  /** The selected tab's content. */
  children: ComponentChildren;
}

/** A tab list and its panel, as siblings, so that the parent decides which of them scrolls. */
export function Tabs<Id extends string>({ label, tabs, selected, onSelect, children }: Props<Id>) {
  const id = useId();
  return (
    <>
      <div
        class="tabs"
        role="tablist"
        aria-label={label}
        onKeyDown={(event) =>
          rove(event, [...event.currentTarget.querySelectorAll("button")], "row")?.click()
        }
      >
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={`${id}-${tab.id}`}
            class="tab row"
            type="button"
            role="tab"
            aria-selected={tab.id === selected}
            aria-controls={id}
            tabIndex={tab.id === selected ? 0 : -1}
            onClick={() => onSelect(tab.id)}
          >
            {tab.icon && <Icon name={tab.icon} />}
            <span>{tab.label}</span>
          </button>
        ))}
      </div>
      <div
        key={selected}
        id={id}
        class="tab-panel"
        role="tabpanel"
        aria-labelledby={`${id}-${selected}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel that scrolls must be reachable by keyboard
        tabIndex={0}
      >
        {children}
      </div>
    </>
  );
}
