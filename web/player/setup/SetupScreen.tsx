import { useEffect, useRef, useState } from "preact/hooks";
import { visiting } from "../../platform/kiosk";
import { navigate, openOverlay } from "../../platform/router";
import { lazy } from "../../ui/behaviour/lazy";
import { useTitle } from "../../ui/behaviour/useTitle";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/display/Icon";
import { Notice } from "../../ui/display/Notice";
import { messageOf } from "../../ui/overlays/toast";
import { accentStyle } from "../../ui/theme/accent";
import { WorldLanguage } from "../../ui/writing/language";
import { Blurb } from "../Blurb";
import { Cover } from "../Cover";
import { EngineProgress } from "../EngineProgress";
import { keptRoom, mayInvite, moveRoom, setUpOf } from "../guests/keptRooms";
import { shelf } from "../library/shelf";
import { LazyPlayScreen } from "../play/LazyPlayScreen";
import { SiteNotices } from "../SiteNotices";
import { storytellerName } from "../storytellerName";
import { beginJourney } from "./beginJourney";
import { CastFields } from "./CastFields";
import { OpeningPicks } from "./OpeningPicks";
import { useCast } from "./useCast";
import "./SetupScreen.css";

const SetupHosting = lazy(async () => (await import("../guests/hosting/Hosting")).SetupHosting);

/** The route `#/begin/<world id>`: who to be. It needs no engine until Begin is pressed. */
export function SetupScreen({ argument }: { argument: string }) {
  const world = shelf.value.find(({ id }) => id === argument);
  const { cast, setCast, forget } = useCast(world);
  const [beginning, setBeginning] = useState(false);
  const [problem, setProblem] = useState("");
  const [inviting, setInviting] = useState(false);
  const here = useRef(true);
  useTitle(world?.title);
  useEffect(() => {
    if (!world) navigate({ screen: "library" }, { replace: true });
    void LazyPlayScreen.prepare();
    return () => {
      here.current = false;
    };
  }, [world === undefined]);
  if (!world) return null;

  const begin = (event: Event) => {
    event.preventDefault();
    if (beginning) return;
    setBeginning(true);
    setProblem("");
    const seating = keptRoom(setUpOf(world.id)).value?.early;
    const show = (id: string) => {
      forget();
      moveRoom(setUpOf(world.id), id);
      if (here.current) navigate({ screen: "journey", argument: id }, { replace: true });
    };
    beginJourney(world.revision, cast, show, seating).catch((error) => {
      setProblem(messageOf(error));
      setBeginning(false);
    });
  };

  return (
    <main class="setup accented" style={accentStyle(world.accent)}>
      <Cover asset={world.cover} scenery={world.scenery} class="setup-cover" />
      <Button class="setup-back" size="small" icon="back" onClick={() => navigate({ screen: "library" })}>
        {visiting() ? "Start over" : "Library"}
      </Button>
      <WorldLanguage value={world.language}>
        <form class="setup-page column" onSubmit={begin}>
          <div class="setup-title">
            <p class="eyebrow">A new journey</p>
            <Blurb world={world} Heading="h1" />
          </div>
          <SiteNotices />
          <h2 class="visually-hidden">Your character</h2>
          <CastFields view={world.setup} cast={cast} onCast={setCast} />
          <OpeningPicks view={world.setup} cast={cast} onCast={setCast} />
          {mayInvite() && world.setup.party_size > 1 && (
            <div class="cluster">
              <Button size="small" icon="people" onClick={() => setInviting(true)}>
                Invite
              </Button>
              <span class="muted">Friends can join from their own devices, now or later.</span>
            </div>
          )}
          {(inviting || keptRoom(setUpOf(world.id)).value) && (
            <SetupHosting world={world} cast={cast} inviting={inviting} onClose={() => setInviting(false)} />
          )}
          <div class="setup-foot">
            {problem && <Notice tone="bad">{problem}</Notice>}
            {beginning && <EngineProgress label="Setting the scene…" />}
            <div class="setup-actions row">
              {!visiting() && (
                <Button variant="quiet" size="small" onClick={() => openOverlay("settings")}>
                  <Icon name="quill" />
                  {storytellerName()}
                  <span class="setup-change">Change</span>
                </Button>
              )}
              <Button type="submit" variant="primary" size="large" aria-disabled={beginning}>
                Begin
              </Button>
            </div>
          </div>
        </form>
      </WorldLanguage>
    </main>
  );
}
