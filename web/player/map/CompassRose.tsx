import "./CompassRose.css";

const TURNS = [45, 135, 225, 315, 0, 90, 180, 270];

export function CompassRose() {
  return (
    <svg class="compass-rose" viewBox="-32 -46 64 78" aria-hidden="true">
      <circle r="19" />
      <circle r="22" stroke-dasharray="0.6 2.28" stroke-width="3" />
      {TURNS.map((turn) => {
        const [reach, width] = turn % 90 ? [18, 3.5] : [30, 5];
        return (
          <g key={turn} transform={`rotate(${turn})`} class={turn ? undefined : "compass-north"}>
            <path class="compass-lit" d={`M0 0-${width}-${width} 0-${reach}z`} />
            <path class="compass-shaded" d={`M0 0 ${width}-${width} 0-${reach}z`} />
          </g>
        );
      })}
      <text y="-34">N</text>
    </svg>
  );
}
