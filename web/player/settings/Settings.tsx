import { useState } from "preact/hooks";
import { closeOverlay } from "../../platform/router";
import type { Action } from "../../ui/controls/Actions";
import { Tabs } from "../../ui/controls/Tabs";
import { Dialog } from "../../ui/overlays/Dialog";
import { SoundSettings } from "../atmosphere/SoundSettings";
import { AppearanceSettings } from "./AppearanceSettings";
import { PromptSettings } from "./PromptSettings";
import { StorytellerSettings } from "./StorytellerSettings";

const PAGES = [
  { id: "storyteller", label: "Storyteller", icon: "quill", Page: StorytellerSettings },
  { id: "prompts", label: "Prompts", icon: "edit", Page: PromptSettings },
  { id: "appearance", label: "Appearance", icon: "eye", Page: AppearanceSettings },
  { id: "sound", label: "Sound", icon: "sound", Page: SoundSettings },
] as const;

/** Settings take effect as they are changed, so there is nothing to save or to cancel. */
export function Settings() {
  const [selected, select] = useState<(typeof PAGES)[number]["id"]>("storyteller");
  const { Page } = PAGES.find(({ id }) => id === selected) ?? PAGES[0];
  const done: Action = { label: "Done", variant: "primary", run: closeOverlay };
  return (
    <Dialog title="Settings" onClose={closeOverlay} actions={[done]} wide>
      <Tabs label="Settings" tabs={PAGES} selected={selected} onSelect={select}>
        <Page />
      </Tabs>
    </Dialog>
  );
}
