import type { WorldCard } from "../../generated/protocol";
import { navigate } from "../../platform/router";
import { site } from "../../platform/site";
import { openedWorlds, replaceWorld } from "../../platform/storage/worlds";
import { Button } from "../../ui/controls/Button";
import { IconButton } from "../../ui/controls/IconButton";
import { Chip } from "../../ui/display/Chip";
import { confirm } from "../../ui/overlays/questions";
import { reportingFailure } from "../../ui/overlays/toast";
import { accentStyle } from "../../ui/theme/accent";
import { Blurb } from "../Blurb";
import { Cover } from "../Cover";
import { startDraft } from "./draftActions";
import "./WorldTile.css";

export function WorldTile({ world }: { world: WorldCard }) {
  const remove = async () => {
    const text = "Your journeys in it are kept, and you can open its file again.";
    if (await confirm({ title: `Remove “${world.title}”?`, text, action: "Remove", danger: true })) {
      await reportingFailure(() => replaceWorld(world.id, undefined));
    }
  };
  return (
    <li class="world-tile accented" style={accentStyle(world.accent)}>
      <div class="world-tile-card">
        <Cover asset={world.cover} scenery={world.scenery} class="world-tile-cover" />
        <div class="world-tile-words column">
          <Blurb world={world} Heading="h3" />
          <div class="cluster world-tile-actions">
            <Button
              variant="primary"
              class="world-tile-play"
              aria-label={`Play ${world.title}`}
              onClick={() => navigate({ screen: "begin", argument: world.id })}
            >
              Play
            </Button>
            {site().editor && (
              <Button
                variant="quiet"
                icon="edit"
                class="world-tile-edit"
                aria-label={`Edit a copy of ${world.title}`}
                onClick={() => startDraft(world)}
              >
                Edit a copy
              </Button>
            )}
            {openedWorlds.value.includes(world) && (
              <>
                <Chip icon="folder">From a file</Chip>
                <IconButton icon="trash" label={`Remove ${world.title}`} onClick={remove} />
              </>
            )}
          </div>
        </div>
      </div>
    </li>
  );
}
