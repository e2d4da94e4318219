import type { FunctionComponent } from "preact";
import type { PlayerView } from "../../generated/protocol";
import type { IconName } from "../../ui/display/Icon";

export interface PanelTab {
  id: string;
  label: string;
  icon: IconName;
  /** It takes no props: all that it needs comes from `usePlay`. */
  Content: FunctionComponent;
  /** Whether this world has any use for the tab. */
  offered?: (view: PlayerView) => boolean;
  /** What this world calls it, if not its label. */
  renamed?: (view: PlayerView) => string | undefined;
}
