import { Segmented } from "../../../ui/controls/Segmented";
import { Chip } from "../../../ui/display/Chip";
import { Icon } from "../../../ui/display/Icon";
import { type Data, keyOf, nameOf, type Path, recordsOf } from "../../draft/data";
import { useDraft } from "../../draft/useDraft";
import { Control } from "../../forms/Control";
import { Problems } from "../../forms/Problems";
import { RowButtons } from "./RowButtons";

export const TIMINGS = {
  always: { label: "Always", icon: "dice", about: "On every check of the skill." },
  place: { label: "At a place", icon: "pin", about: "At one location, and anywhere inside it." },
  story: {
    label: "When the story says",
    icon: "speech",
    about: "In a situation that the storyteller judges at each check, such as “in the dark”.",
  },
} as const;

export type Timing = keyof typeof TIMINGS;

export function timingOf(bonus: Data, chosen?: Timing): Timing {
  return bonus.place ? "place" : bonus.situation || chosen === "story" ? "story" : "always";
}

export function firstPlace(world: Data): string {
  return String(recordsOf(world, "location")[0]?.id ?? "");
}

interface Props {
  bonus: Data;
  path: Path;
  count: number;
  inactive: boolean;
  /** What was last chosen in it, if it is open. */
  open: Timing | undefined;
  onOpen: (timing: Timing | undefined) => void;
  onMoved: (to: number | undefined) => void;
}

export function BonusRow({ bonus, path, count, inactive, open, onOpen, onMoved }: Props) {
  const draft = useDraft();
  const world = draft.world.value;
  const timing = timingOf(bonus, open);
  const amount = Number(bonus.amount ?? 0);
  const signed = `${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;
  const rest = [
    nameOf(world, ["skill", "stat"], bonus.skill) || "(no skill yet)",
    bonus.place ? `at ${nameOf(world, ["location"], bonus.place)}` : bonus.situation,
  ];
  const summary = rest.filter(Boolean).join(" ");
  const retime = (next: Timing) => {
    onOpen(next);
    const place = (next === "place" && firstPlace(world)) || null;
    const fields = Object.entries({ situation: null, when: null, place });
    void draft.apply(fields.map(([name, value]) => ({ op: "set", path: [...path, name], value })));
  };
  const control = (name: string, label?: string) => (
    <Control model="Bonus" path={path} name={name} {...(label && { label })} />
  );
  // A read-only tab disables the button that opens it.
  const shown = open !== undefined || draft.readOnly.value;
  return (
    <li class="row-card" data-path={keyOf(path)} data-trouble={draft.troubleIn(path)}>
      <div class="bonus-head row">
        <button
          type="button"
          class="bonus-toggle grow row"
          data-inactive={inactive}
          aria-expanded={shown}
          onClick={() => onOpen(open ? undefined : timing)}
        >
          <Icon name="right" />
          <span class="bonus-text grow">
            <small class="fine-print">
              <Icon name={TIMINGS[timing].icon} /> {TIMINGS[timing].label}{" "}
            </small>
            <span dir="auto">
              <b data-tone={amount < 0 ? "bad" : "good"}>{signed}</b> {summary}{" "}
            </span>
          </span>
          {inactive && <Chip>Inactive</Chip>}
        </button>
        <RowButtons {...{ path, count, onMoved }} name={`${signed} ${summary}`} />
      </div>
      <Problems paths={[path, ...(shown ? [] : Object.keys(bonus).map((name) => [...path, name]))]} />
      {shown && (
        <div class="row-body form">
          <div class="form-grid">
            {control("skill", "Skill or stat")}
            {control("amount", "Bonus")}
          </div>
          <Segmented
            label="When it counts"
            value={timing}
            options={Object.entries(TIMINGS).map(([value, { label }]) => ({ value: value as Timing, label }))}
            onValue={retime}
          />
          {timing === "place" && control("place")}
          {timing === "story" && control("situation")}
          {timing === "story" && !bonus.situation && (
            <p class="field-note control-warning">Until it has a situation, this bonus always counts.</p>
          )}
          {(bonus.situation || bonus.when) && control("when", "Condition")}
        </div>
      )}
    </li>
  );
}
