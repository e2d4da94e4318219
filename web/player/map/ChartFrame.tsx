import type { ComponentChildren, Ref } from "preact";
import { useId } from "preact/hooks";
import { IconButton } from "../../ui/controls/IconButton";
import type { useCamera } from "./useCamera";
import "./Chart.css";

interface Props {
  camera: ReturnType<typeof useCamera>;
  label: string;
  /** What the keys do, for screen readers. */
  help: string;
  /** What lies under the sheet, and stays still. */
  backdrop?: ComponentChildren;
  /** Buttons after those that zoom. */
  tools?: ComponentChildren;
  sheet?: Ref<HTMLDivElement>;
  onDblClick?: (event: MouseEvent) => void;
  children: ComponentChildren;
}

/** The frame in which a map is panned and zoomed, in the player and in the editor. */
export function ChartFrame({ camera, label, help, backdrop, tools, sheet, onDblClick, children }: Props) {
  const id = useId();
  return (
    <div class="chart">
      {backdrop}
      {/* biome-ignore lint/a11y/useSemanticElements: it is a drawing with buttons on it, not a form */}
      <div
        class="chart-frame fill"
        role="group"
        aria-label={label}
        aria-describedby={id}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it
        tabIndex={0}
        {...camera.frame}
        onDblClick={onDblClick}
      >
        {camera.measured && (
          <div
            ref={sheet}
            class="chart-sheet"
            data-glide={camera.glide}
            style={{ transform: camera.transform }}
          >
            {children}
          </div>
        )}
      </div>
      <p id={id} hidden>
        {help}
      </p>
      <div class="chart-tools">
        <IconButton size="small" icon="minus" label="Zoom out" data-repeats onClick={camera.zoomOut} />
        <IconButton size="small" icon="plus" label="Zoom in" data-repeats onClick={camera.zoomIn} />
        <IconButton size="small" icon="frame" label="Show the whole map" onClick={camera.showWhole} />
        {tools}
      </div>
    </div>
  );
}
