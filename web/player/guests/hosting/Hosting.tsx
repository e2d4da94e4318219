/** Keeps a room open for as long as its journey, or its set-up, is on the screen. */
import { signal, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { WorldCard } from "../../../generated/protocol";
import { visiting } from "../../../platform/kiosk";
import { newSecret } from "../../../platform/relay/sealing";
import { site } from "../../../platform/site";
import { confirm } from "../../../ui/overlays/questions";
import type { Playthrough } from "../../play/playthrough";
import { usePlay } from "../../play/usePlay";
import type { Cast } from "../../setup/CastFields";
import { keepRoom, keptRoom, rereadRoom } from "../keptRooms";
import { GuestList, Knocks, RelayTrouble } from "./Guests";
import { InviteDialog, RelayDialog } from "./InviteDialog";
import { Room } from "./room";
import { journeyTable, setUpTable, type Table } from "./tables";

interface Props {
  /** The dialog is open. */
  inviting: boolean;
  onClose: () => void;
}

/** How long the big screen waits before it passes over a character whom nobody is playing. */
const UNPLAYED_MS = { hosts: 1500, absent: 20_000 };

const openRoom = signal<Room | undefined>(undefined);

export function JourneyHosting({ playthrough, inviting, onClose }: Props & { playthrough: Playthrough }) {
  const { screen, company, order } = usePlay();
  const table = useMemo(() => journeyTable(playthrough), [playthrough]);
  const room = useRoom(table, inviting);
  const { seating } = screen;
  const kept = Boolean(keptRoom(table.owner).value);
  useLayoutEffect(() => {
    company.value = room;
    return () => (company.value = undefined);
  }, [room]);
  // The engine has a table exactly when there is a room to it.
  const idle = playthrough.idle.value;
  useEffect(() => {
    if (kept && !seating) void order({ type: "arrange" });
    if (!kept && seating) void order({ type: "close_table" });
  }, [kept, Boolean(seating)]);
  useEffect(() => {
    if (idle && seating?.due) void order({ type: "arrange" });
  }, [idle && seating?.due]);

  const present =
    seating?.guests.filter(({ id, member }) => member && room?.connected.value.includes(id)) ?? [];
  const stalled =
    idle && room?.big.value && !screen.view.ending && !screen.pending?.problem && present.length > 0;
  const unplayed = stalled && !present.some(({ member }) => member === seating?.go) && seating?.go;
  useEffect(() => {
    if (!unplayed) return;
    const wait = UNPLAYED_MS[unplayed === seating?.you ? "hosts" : "absent"];
    const timer = setTimeout(
      () => playthrough.order({ type: "pass_over", member: unplayed }).catch(() => {}),
      wait,
    );
    return () => clearTimeout(timer);
  }, [unplayed]);

  return inviting ? <Invitation table={table} room={room} onClose={onClose} /> : null;
}

export function SetupHosting({ world, cast, inviting, onClose }: Props & { world: WorldCard; cast: Cast }) {
  const latest = useSignal(cast);
  useEffect(() => {
    latest.value = cast;
  }, [cast]);
  const table = useMemo(() => setUpTable(world, latest), [world.revision]);
  const room = useRoom(table, inviting);
  if (inviting) return <Invitation table={table} room={room} onClose={onClose} />;
  return (
    <>
      <HostNotices />
      {room && <GuestList room={room} />}
    </>
  );
}

export function HostNotices() {
  const room = openRoom.value;
  if (!room) return null;
  return (
    <>
      <RelayTrouble room={room} />
      <Knocks room={room} />
    </>
  );
}

function Invitation({ table, room, onClose }: { table: Table; room: Room | undefined; onClose: () => void }) {
  const stop = async () => {
    const text =
      "Your guests leave the story, and the link stops working. Their characters stay in the party, as yours.";
    const anybody = table.company.peek()?.guests.length;
    if (
      anybody &&
      !(await confirm({ title: "Send every guest away?", text, action: "End the invitation", danger: true }))
    )
      return;
    onClose();
    room?.close(true);
    keepRoom(table.owner, undefined);
  };
  if (room) return <InviteDialog room={room} onClose={onClose} onStop={stop} />;
  if (site().relay || keptRoom(table.owner).value) return null;
  return <RelayDialog onRelay={(relay) => invite(table, relay)} onClose={onClose} />;
}

function invite({ owner, playthrough }: Table, relay: string) {
  keepRoom(owner, { secret: newSecret(), relay, used: Date.now(), early: playthrough ? undefined : {} });
}

function useRoom(table: Table, inviting: boolean): Room | undefined {
  const { owner } = table;
  useMemo(() => rereadRoom(owner), [owner]);
  const kept = keptRoom(owner).value;
  useLayoutEffect(() => {
    if (inviting && !keptRoom(owner).peek() && site().relay) invite(table, site().relay);
  }, [inviting]);
  useLayoutEffect(() => {
    if (!kept) return;
    const room = new Room(table, kept);
    openRoom.value = room;
    return () => {
      // A room that is no longer kept has been closed already, or has moved to the journey that has begun.
      const over = Boolean(keptRoom(owner).peek()) && (visiting() || !table.playthrough);
      room.close(over);
      if (over) keepRoom(owner, undefined);
      if (openRoom.peek() === room) openRoom.value = undefined;
    };
  }, [table, kept?.secret]);
  return openRoom.value?.table === table ? openRoom.value : undefined;
}
