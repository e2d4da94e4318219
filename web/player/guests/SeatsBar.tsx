import { asGuest } from "../../platform/kiosk";
import { Button } from "../../ui/controls/Button";
import { Portrait } from "../../ui/display/Portrait";
import { narrow } from "../../ui/theme/appearance";
import { Veils } from "../party/Veils";
import { usePlay } from "../play/usePlay";
import "./guests.css";

/** A toast says why a line came back, but is gone while the line is still in the box. */
function HeldLine({ name }: { name: string }) {
  if (!usePlay().playthrough.typed.value.trim()) return null;
  return (
    <p class="muted">
      You can send this when <bdi>{name}</bdi> has played.
    </p>
  );
}

/** In place of the party's bar while there are guests: whose go it is, who plays whom, and who is connected. */
export function SeatsBar() {
  const { screen, view, act, busy, order, company, playthrough } = usePlay();
  const { seating } = screen;
  if (!seating || view.ending) return null;
  const { go, you, members, guests } = seating;
  const big = company.value?.big.value;
  const going = view.party[members.indexOf(go)];
  const shown = going ?? (big ? undefined : view.party[members.indexOf(you)]);
  const watching = guests.filter(({ id, member }) => !member && company.value?.connected.value.includes(id));
  const status = !going ? "Anyone may act" : go === you && !big ? "Your go" : `${going.name}’s go`;
  return (
    <>
      <Veils />
      {going && you && !seating.may_act && !big && <HeldLine name={going.name} />}
      <section class="party-bar row" aria-label="Party">
        <p class="party-turn" role="status" data-waiting={!seating.may_act && !big}>
          {shown && <Portrait key={go} asset={shown.picture?.asset} name={shown.name} />}
          <span dir="auto">{status}</span>
        </p>
        {going && !seating.may_act && !asGuest && !big && (
          <Button
            size="small"
            aria-label={`Pass over ${going.name}`}
            aria-disabled={playthrough.busy.value}
            onClick={() => playthrough.busy.value || order({ type: "pass_over", member: go })}
          >
            Pass over
          </Button>
        )}
        <ul class="seats bare-list cluster" tabIndex={narrow.value && !big ? 0 : undefined}>
          {view.party.map(({ name, hand_over: handOver }, at) => {
            const guest = guests.find(({ member }) => member === members[at]);
            const away = guest && !company.value?.connected.value.includes(guest.id);
            const yours = asGuest ? members[at] === you : !guest;
            const player = yours && !big ? "you" : (guest?.name ?? "host");
            const note = [player !== name && player, away && "away"].filter(Boolean).join(", ");
            // Where anyone may act, handing over only serves a host who has several characters.
            const pass =
              seating.may_act && !big && !screen.pending?.card && (go || (!guest && !asGuest)) && handOver;
            const words = (
              <>
                <bdi>{name}</bdi> {note && <bdi class="muted">({note})</bdi>}
              </>
            );
            return (
              <li key={members[at]} data-away={away}>
                {pass ? (
                  <button
                    type="button"
                    class="party-member"
                    title={pass.label}
                    aria-disabled={busy}
                    onClick={() => act(pass)}
                  >
                    <span class="muted">Pass to</span> {words}
                  </button>
                ) : (
                  words
                )}
              </li>
            );
          })}
          {watching.length > 0 && (
            <li title={watching.map(({ name }) => name).join(", ")}>{watching.length} watching</li>
          )}
        </ul>
      </section>
    </>
  );
}
