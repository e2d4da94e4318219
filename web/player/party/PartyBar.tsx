import { Icon } from "../../ui/display/Icon";
import { Portrait } from "../../ui/display/Portrait";
import { narrow } from "../../ui/theme/appearance";
import { usePlay } from "../play/usePlay";
import { standing } from "./standing";
import { Veils } from "./Veils";
import "./PartyBar.css";

/** Over the text box: whose go it is, a button to pass it to each of the others, and who cannot be seen. */
export function PartyBar() {
  const { view, act, busy } = usePlay();
  if (view.ending) return null;
  const active = view.party.find((member) => member.active);
  if (view.party.length < 2 || !active) return <Veils />;
  const at = view.party.indexOf(active);
  const others = [...view.party.slice(at + 1), ...view.party.slice(0, at)];
  return (
    <>
      <Veils />
      <section class="party-bar row" aria-label="Party">
        <p class="party-turn" role="status">
          <Portrait key={at} asset={active.picture?.asset} name={active.name} />
          <span>
            <bdi>{active.name}</bdi>’s go
          </span>
        </p>
        <div class="party-others" data-crowded={view.party.length > (narrow.value ? 2 : 3)}>
          <span class="eyebrow" aria-hidden="true">
            Pass to
          </span>
          {others.map((member, index) => {
            const { name, picture, hand_over: handOver } = member;
            const label = handOver?.label ?? `${name}: ${standing(member)}`;
            return (
              <button
                key={index}
                type="button"
                class="party-member"
                aria-label={label}
                title={label}
                aria-disabled={busy || !handOver}
                data-out={!handOver}
                onClick={() => handOver && act(handOver)}
              >
                <Portrait asset={picture?.asset} name={name} />
                <span class="party-name" dir="auto">
                  {name}
                </span>
                {!handOver && <Icon name={member.down ? "close" : "check"} />}
              </button>
            );
          })}
        </div>
      </section>
    </>
  );
}
