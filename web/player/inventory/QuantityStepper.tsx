import { useState } from "preact/hooks";
import { mayType } from "../../platform/kiosk";
import { Button } from "../../ui/controls/Button";
import { IconButton } from "../../ui/controls/IconButton";
import "./QuantityStepper.css";

/** How many, from one to `most`: by steps, typed, or all. */
export function QuantityStepper({
  value,
  most,
  onValue,
}: {
  value: number;
  most: number;
  onValue: (value: number) => void;
}) {
  const [emptied, setEmptied] = useState(false);
  const set = (wanted: number) => onValue(Math.max(1, Math.min(most, wanted)));
  return (
    <span class="quantity">
      <IconButton
        size="small"
        icon="minus"
        label="One fewer"
        data-repeats
        aria-disabled={value <= 1}
        onClick={() => set(value - 1)}
      />
      <input
        aria-label="How many"
        inputMode="numeric"
        readOnly={!mayType()}
        autocomplete="off"
        value={emptied ? "" : value}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setEmptied(false)}
        onInput={({ currentTarget: box }) => {
          const digits = box.value.normalize("NFKC").replace(/\D/g, "");
          // Set here too, since a number that is refused changes nothing to draw again.
          box.value = digits && String(Math.max(1, Math.min(most, Number(digits))));
          setEmptied(!digits);
          set(Number(digits));
        }}
      />
      <IconButton
        size="small"
        icon="plus"
        label="One more"
        data-repeats
        aria-disabled={value >= most}
        onClick={() => set(value + 1)}
      />
      <Button size="small" variant="quiet" onClick={() => set(most)}>
        All
      </Button>
    </span>
  );
}
