import { useEffect } from "preact/hooks";
import { listen } from "../../platform/storage/broadcast";
import { catchUpWithWorld, worldInHand } from "../../player/library/worldInHand";
import { IdeaForm } from "./IdeaForm";
import { StartPage } from "./StartPage";
import { WritingProgress } from "./WritingProgress";
import { WrittenWorld } from "./WrittenWorld";

/** The route `#/idea`: an idea to give, or else the world that is being written from one. */
export function IdeaScreen() {
  // Another tab that finishes the world stores a draft.
  useEffect(() => listen((news) => news.type === "draft" && void catchUpWithWorld()), []);
  const { draft = "", idea = "", standing, report } = worldInHand() ?? {};
  return (
    <StartPage title="Start from an idea">
      {report ? (
        <WrittenWorld draft={draft} report={report} />
      ) : standing ? (
        <WritingProgress idea={idea} standing={standing} />
      ) : (
        <IdeaForm />
      )}
    </StartPage>
  );
}
