/** The whole of a guest's page. It opens no database, starts no worker and saves no copy of the site. */
import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { otherSource } from "../../../platform/assets";
import { readInvitation, relayProblem } from "../../../platform/relay/address";
import { newSecret, sealFor } from "../../../platform/relay/sealing";
import { leaveKeysToInputMethods } from "../../../ui/behaviour/composition";
import { Breakdown } from "../../../ui/display/Breakdown";
import { QuestionDialog } from "../../../ui/overlays/QuestionDialog";
import { openQuestion } from "../../../ui/overlays/questions";
import { Toasts } from "../../../ui/overlays/Toasts";
import { applyAppearance } from "../../../ui/theme/appearance";
import { BadInvitation } from "./BadInvitation";
import { Door } from "./Door";
import { GuestTable } from "./GuestTable";
import { RemoteSession } from "./remoteSession";

const ENDED = "The host has ended this invitation. Ask for a new link.";
const BROKEN = "Part of it is missing. Scan the code again, or ask the host for the whole link.";

export function startAsGuest(root: HTMLElement) {
  applyAppearance();
  leaveKeysToInputMethods();
  const invitation = readInvitation(location.hash);
  const problem = invitation && isKey(invitation.hostKey) ? relayProblem(invitation.relay) : BROKEN;
  root.replaceChildren();
  if (invitation && !problem) {
    const session = new RemoteSession(invitation);
    otherSource.asset = (hash) => session.asset(hash);
    render(<GuestPage session={session} />, root);
  } else render(<BadInvitation problem={problem ?? BROKEN} />, root);
  performance.mark("first-screen");
}

function isKey(key: Uint8Array): boolean {
  try {
    return Boolean(sealFor("guest", newSecret(), key, key));
  } catch {
    return false;
  }
}

function GuestPage({ session }: { session: RemoteSession }) {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  if (error) return <Breakdown error={error} />;
  if (session.standing.value === "closed") return <BadInvitation problem={ENDED} />;
  const screen = session.screen.value;
  return (
    <>
      {screen ? <GuestTable session={session} screen={screen} /> : <Door session={session} />}
      {openQuestion.value && <QuestionDialog question={openQuestion.value} />}
      <Toasts />
    </>
  );
}
