import { useEffect, useMemo } from "preact/hooks";
import { navigate } from "../platform/router";
import { EngineProgress } from "../player/EngineProgress";
import { useTitle } from "../ui/behaviour/useTitle";
import type { Action } from "../ui/controls/Actions";
import { EmptyState } from "../ui/display/EmptyState";
import { accentStyle } from "../ui/theme/accent";
import { WorldLanguage } from "../ui/writing/language";
import { PlaytestSwitch } from "./bench/PlaytestSwitch";
import { DraftSession } from "./draft/session";
import { DraftContext, useDraft } from "./draft/useDraft";
import { EditorBar } from "./frame/EditorBar";
import { EditorNotices } from "./frame/EditorNotices";
import { Navigation, useSection } from "./frame/Navigation";
import { RemovalDialog } from "./frame/RemovalDialog";
import { SectionPages } from "./frame/SectionPages";
import { shownDraft } from "./importing/importing";
import "./EditorScreen.css";

/** The world editor, on the draft whose id is the route's argument. */
export function EditorScreen({ argument }: { argument: string }) {
  const draft = useMemo(() => new DraftSession(argument), [argument]);
  useEffect(() => {
    shownDraft.value = draft;
    return () => {
      shownDraft.value = undefined;
      draft.close();
    };
  }, [draft]);
  const status = draft.status.value;
  if (status === "open") {
    return (
      <DraftContext.Provider value={draft}>
        <WorldLanguage value={String(draft.world.value.language ?? "en")}>
          <PlaytestSwitch>
            <Editor />
          </PlaytestSwitch>
        </WorldLanguage>
      </DraftContext.Provider>
    );
  }
  const library: Action = { label: "Library", run: () => navigate({ screen: "library" }) };
  return (
    <main class="editor-wait">
      {status === "opening" ? (
        <EngineProgress label="Opening the editor…" />
      ) : (
        <EmptyState wholePage icon="alert" title="This draft cannot be opened" actions={[library]}>
          {status === "gone" ? "It is not in this browser. It may have been deleted." : status.failure}
        </EmptyState>
      )}
    </main>
  );
}

function Editor() {
  const draft = useDraft();
  const { title, accent } = draft.world.value;
  const section = useSection();
  useTitle(`Editing ${title || "a world"}`);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => shortcut(draft, event);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [draft]);
  return (
    <div class="editor accented" style={accentStyle(String(accent ?? ""))}>
      <EditorBar />
      <Navigation />
      <main class="editor-main column" aria-label={section.label}>
        <EditorNotices />
        <SectionPages key={section.id} section={section} />
      </main>
      <RemovalDialog />
    </div>
  );
}

/** The draft's history stands in for a text box's own, except in boxes that are not part of the draft. */
function shortcut(draft: DraftSession, event: KeyboardEvent) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
  const key = event.key.toLowerCase();
  const from = event.target as Element;
  const ownHistory = from.closest("dialog") || (from.matches("input, textarea") && !from.closest(".control"));
  if (key === "s") void draft.saving.flush();
  else if ((key === "z" || key === "y") && !ownHistory) {
    void draft.travel(key === "y" || event.shiftKey ? "redo_edit" : "undo_edit");
  } else return;
  event.preventDefault();
}
