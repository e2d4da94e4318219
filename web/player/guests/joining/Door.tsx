import { useEffect, useState } from "preact/hooks";
import type { Wish } from "../../../generated/protocol";
import { mayType } from "../../../platform/kiosk";
import { site } from "../../../platform/site";
import { useTitle } from "../../../ui/behaviour/useTitle";
import { Button } from "../../../ui/controls/Button";
import { TextField } from "../../../ui/controls/TextField";
import { Notice } from "../../../ui/display/Notice";
import { Progress } from "../../../ui/display/Progress";
import { accentStyle } from "../../../ui/theme/accent";
import { Cover } from "../../Cover";
import type { RemoteSession, Standing } from "./remoteSession";
import { WishFields } from "./WishFields";

const ENDINGS: Partial<Record<Standing, string>> = {
  refused: "The host did not let you in.",
  removed: "The host has removed you from the game. Press Join to ask to come back.",
  replaced: "You have joined from another tab.",
  garbled:
    "This page cannot read what the host sent. You may have different versions of the site: both reload.",
};

/** A host who is there answers within a second or two. */
const PATIENCE_MS = 8000;
const TYPING_MS = 600;

/** A guest's page until they are in the story. No relay is contacted before Join is pressed. */
export function Door({ session }: { session: RemoteSession }) {
  const { invitation, kept } = session;
  const [name, setName] = useState(kept.value.name);
  const [wish, setWish] = useState(kept.value.wish);
  const standing = session.standing.value;
  const world = site().worlds.find(({ id }) => id === invitation.world);
  const offer = session.offer.value ?? {
    title: world?.title ?? "",
    characters:
      world && world.setup.party_size > 1 ? world.setup.characters.filter(({ mature }) => !mature) : [],
    members: kept.value.former ? [kept.value.former] : [],
  };
  useTitle(offer.title || "An invitation");
  const connection = session.connection.value;
  const relay = new URL(invitation.relay).host;
  const changed = JSON.stringify([name, wish]) !== JSON.stringify([kept.value.name, kept.value.wish]);
  const unanswered = Boolean(connection) && !session.live.value && connection?.relay.state.value !== "down";
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    setOverdue(false);
    const timer = unanswered ? setTimeout(() => setOverdue(true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [unanswered]);
  // The host admits by name, so sees a new one as soon as it has been typed.
  useEffect(() => {
    if (standing !== "waiting" || name === kept.value.name) return;
    const timer = setTimeout(() => session.join(name, kept.value.wish), TYPING_MS);
    return () => clearTimeout(timer);
  }, [name, standing]);
  const choose = (chosen: Wish) => {
    setWish(chosen);
    // A card counts at once, since the host may admit them at any moment. Typing waits for the button.
    const typing =
      chosen.character?.name !== wish.character?.name ||
      chosen.character?.description !== wish.character?.description;
    if (standing === "waiting" && !typing) session.join(name, chosen);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (standing === "replaced") session.resume();
    else session.join(name, wish);
  };
  const waiting =
    connection?.relay.state.value === "down"
      ? `The relay at ${relay} cannot be reached. Trying again…`
      : !session.live.value || standing === "knocking"
        ? "Looking for the host, whose page has to be open…"
        : standing === "waiting" || kept.value.asking
          ? "Waiting for the host to let you in…"
          : "You are in. Waiting for the host to begin…";
  return (
    <main class="setup accented" style={accentStyle(world?.accent)}>
      <Cover asset={world?.cover ?? null} class="setup-cover" />
      <form class="setup-page column" onSubmit={submit}>
        <div class="setup-title">
          <p class="eyebrow">You are invited</p>
          <h1 dir="auto">{offer.title || "A friend’s journey"}</h1>
        </div>
        <h2 class="visually-hidden">Your character</h2>
        <div class="cast">
          {mayType() && (
            <TextField
              label="Your name"
              hint="The others see it, and can call your character by it."
              placeholder="Guest"
              maxLength={40}
              value={name}
              onValue={setName}
            />
          )}
          <WishFields offer={offer} wish={wish} onWish={choose} former={kept.value.former?.id} />
          {!session.offer.value && offer.characters.some(({ entity }) => entity) && (
            <p class="muted">
              Until you join, this page cannot tell who is taken. If yours is, you get whoever is free.
            </p>
          )}
        </div>
        <div class="setup-foot">
          {ENDINGS[standing] && <Notice tone="warn">{ENDINGS[standing]}</Notice>}
          {overdue && (
            <Notice tone="warn" title="No host has answered">
              Their page may be closed, or this link may be mistyped or ended. Ask them for it again.
            </Notice>
          )}
          {connection && <Progress label={waiting} />}
          <div class="setup-actions row">
            {connection ? (
              <Button variant="quiet" onClick={() => session.leave()}>
                Leave
              </Button>
            ) : (
              <p class="muted grow">
                Joining connects to {relay}, which passes on the game without being able to read it.
              </p>
            )}
            {(!connection || changed) && (
              <Button type="submit" variant="primary" size="large">
                {connection ? "Tell the host" : standing === "replaced" ? "Play here" : "Join"}
              </Button>
            )}
          </div>
        </div>
      </form>
    </main>
  );
}
