import { useMemo } from "preact/hooks";
import type { SceneryView } from "../../generated/protocol";
import * as interiors from "./interiors";
import * as settlements from "./settlements";
import { HEIGHT, WIDTH } from "./shapes";
import { Sketch } from "./sketch";
import * as wilds from "./wilds";
import "./Drawing.css";

const KINDS: Record<SceneryView["kind"], (sketch: Sketch) => void> = {
  ...wilds,
  ...settlements,
  ...interiors,
};

/** A place's scenery, cropped to its box as a picture is. */
export function Drawing({ scenery }: { scenery: SceneryView }) {
  const { kind, light, seed } = scenery;
  return useMemo(() => {
    const sketch = new Sketch(scenery);
    const mirrored = sketch.chance(0.5);
    // A draft in the editor may hold any word.
    (Object.hasOwn(KINDS, kind) ? KINDS[kind] : KINDS.mist)(sketch);
    return (
      <svg
        class="picture drawing"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
        data-kind={kind}
        data-light={light}
      >
        <g transform={mirrored ? `matrix(-1 0 0 1 ${WIDTH} 0)` : undefined}>
          {sketch.layers.map(({ ink, path, depth, opacity, stroke }, index) => (
            <path
              key={index}
              d={path}
              data-ink={ink}
              stroke-width={stroke || undefined}
              style={{ [depth < 0 ? "--shaded" : "--far"]: `${Math.abs(depth)}%`, "--strength": opacity }}
            />
          ))}
        </g>
      </svg>
    );
  }, [kind, light, seed]);
}
