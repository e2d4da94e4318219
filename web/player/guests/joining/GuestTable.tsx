import { useLayoutEffect, useState } from "preact/hooks";
import type { OfferView, Screen, Wish } from "../../../generated/protocol";
import { Notice } from "../../../ui/display/Notice";
import { Dialog } from "../../../ui/overlays/Dialog";
import { Menu } from "../../../ui/overlays/Menu";
import { confirm } from "../../../ui/overlays/questions";
import { WorldLanguage } from "../../../ui/writing/language";
import { MuteButton } from "../../atmosphere/MuteButton";
import { PanelButton, type PanelSwitch, Whereabouts } from "../../play/barParts";
import { PlayLayout } from "../../play/PlayLayout";
import { usePlay } from "../../play/usePlay";
import type { RemoteSession } from "./remoteSession";
import { WishFields } from "./WishFields";

interface Props {
  session: RemoteSession;
}

/** A guest's play screen. */
export function GuestTable({ session, screen }: Props & { screen: Screen }) {
  return (
    <WorldLanguage value={screen.view.language}>
      <PlayLayout
        playthrough={session}
        screen={screen}
        bar={(panel) => <GuestBar session={session} {...panel} />}
        notices={<GuestNotices session={session} />}
      >
        <InCompany session={session} />
      </PlayLayout>
    </WorldLanguage>
  );
}

function InCompany({ session }: Props) {
  const { company } = usePlay();
  useLayoutEffect(() => {
    company.value = session;
  }, [session]);
  return null;
}

function GuestBar({ session, ...panel }: Props & PanelSwitch) {
  const leave = async () => {
    const text = "Any character of yours stays in the party, and the host plays them.";
    if (await confirm({ title: "Leave this journey?", text, action: "Leave" })) session.leave();
  };
  return (
    <header class="play-bar play-bar-visitor row">
      <Whereabouts />
      <MuteButton />
      <PanelButton {...panel} />
      <Menu
        label="Guest menu"
        items={[
          { label: "Big screen", icon: "expand", run: () => session.showBig(true) },
          { label: "Leave", icon: "back", run: leave },
        ]}
      />
    </header>
  );
}

function GuestNotices({ session }: Props) {
  const { screen, view } = usePlay();
  const [choosing, setChoosing] = useState(false);
  const offer = session.offer.value;
  if (!session.live.value) {
    const down = session.connection.value?.relay.state.value === "down";
    return (
      <Notice tone="warn" title="Reconnecting…">
        {down ? "The relay cannot be reached." : "The host’s page is not answering."} What you send will wait.
      </Notice>
    );
  }
  if (screen.seating?.you || view.ending) return null;
  const { asking, former } = session.kept.value;
  const joining = screen.seating?.guests.some(
    ({ id, joining }) => joining && id === session.connection.value?.id,
  );
  const open = offer && offer.characters.length + offer.members.length > 0 && !asking && !joining;
  const takenOver = offer?.members.find(({ id }) => id === former?.id);
  return (
    <>
      <Notice actions={[Boolean(open) && { label: "Ask to play", run: () => setChoosing(true) }]}>
        {joining
          ? "You join the party after this turn."
          : asking
            ? "You have asked to play."
            : `${takenOver ? `The host now plays ${takenOver.name}. ` : ""}You are watching.`}
      </Notice>
      {choosing && offer && <AskToPlay session={session} offer={offer} onClose={() => setChoosing(false)} />}
    </>
  );
}

function AskToPlay({ session, offer, onClose }: Props & { offer: OfferView; onClose: () => void }) {
  const former = offer.members.find(({ id }) => id === session.kept.value.former?.id);
  const member = former ?? (offer.characters.length > 0 ? undefined : offer.members[0]);
  const [wish, setWish] = useState<Wish>(member ? { part: "member", member: member.id } : {});
  const ask = () => {
    session.join(session.kept.value.name, wish);
    onClose();
  };
  return (
    <Dialog
      title="Ask to play"
      onClose={onClose}
      actions={[{ label: "Ask the host", variant: "primary", run: ask }]}
    >
      <div class="cast">
        <WishFields offer={offer} wish={wish} onWish={setWish} former={former?.id} watching />
      </div>
    </Dialog>
  );
}
