/** The host's controls over who is there. */
import type { GuestView } from "../../../generated/protocol";
import { Actions } from "../../../ui/controls/Actions";
import { Chip } from "../../../ui/display/Chip";
import { Notice } from "../../../ui/display/Notice";
import { confirm } from "../../../ui/overlays/questions";
import { reportingFailure } from "../../../ui/overlays/toast";
import type { Knock, Room } from "./room";

export function RelayTrouble({ room }: { room: Room }) {
  if (room.relay.state.value !== "down") return null;
  return (
    <Notice tone="warn" title="The relay cannot be reached">
      Guests cannot play until {new URL(room.kept.value.relay).host} answers. It is tried every second.
    </Notice>
  );
}

export function Knocks({ room }: { room: Room }) {
  return (
    <>
      {room.knocks.value.map((knock) => (
        <Notice
          key={knock.guest}
          tone="accent"
          actions={[
            { label: `Admit ${knock.name}`, variant: "primary", run: () => room.admit(knock) },
            {
              label: "Turn away",
              "aria-label": `Turn away ${knock.name}`,
              run: () => room.turnAway(knock.guest),
            },
          ]}
        >
          <bdi>{knock.name}</bdi> {request(room, knock)}.
        </Notice>
      ))}
    </>
  );
}

function request({ table }: Room, { wish }: Knock): string {
  const { characters = [], members = [] } = table.company.value?.offer ?? {};
  const member = wish.part === "member" && members.find(({ id }) => id === wish.member);
  if (wish.part === "watch") return "asks to watch";
  if (member) return `asks to play your character ${member.name}`;
  if (characters.length === 0) return "asks to play, but the party has no room, so would watch";
  const chosen =
    wish.part === "new" && characters.find(({ entity }) => entity === (wish.character?.entity ?? ""));
  if (!chosen) return "asks to play";
  return `asks to play ${chosen.name || wish.character?.name?.slice(0, 40) || "a character of their own"}`;
}

export function GuestList({ room }: { room: Room }) {
  const guests = room.table.company.value?.guests ?? [];
  if (guests.length === 0) return <p class="muted">Nobody has joined yet.</p>;
  return (
    <ul class="bare-list stack" aria-label="Guests">
      {guests.map((guest) => (
        <GuestRow key={guest.id} room={room} guest={guest} />
      ))}
    </ul>
  );
}

function GuestRow({ room, guest: { id, name, member, joining } }: { room: Room; guest: GuestView }) {
  const { playthrough } = room.table;
  const screen = playthrough?.screen.value;
  const character = screen?.view.party[screen.seating?.members.indexOf(member) ?? -1]?.name;
  const connected = room.connected.value.includes(id);
  const takeOver = () => reportingFailure(async () => playthrough?.order({ type: "take_over", guest: id }));
  const remove = async () => {
    const text = `${character ? `${character} stays in the party, as yours. ` : ""}They can ask to come back.`;
    if (await confirm({ title: `Remove ${name}?`, text, action: "Remove", danger: true }))
      await room.remove(id);
  };
  return (
    <li class="cluster">
      <span class="grow">
        <b dir="auto">{name}</b>{" "}
        {character ? `plays ${character}` : joining ? "is about to join" : "is watching"}{" "}
        <Chip tone={connected ? "good" : "warn"}>{connected ? "Connected" : "Away"}</Chip>
      </span>
      <Actions
        size="small"
        actions={[
          character && { label: "Take over", "aria-label": `Take over from ${name}`, run: takeOver },
          {
            label: "Remove",
            "aria-label": `Remove ${name}`,
            run: () => reportingFailure(remove),
          },
        ]}
      />
    </li>
  );
}
