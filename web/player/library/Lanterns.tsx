import "./Lanterns.css";

/** Centre, scale and opacity of each lantern. Small and faint reads as far away. */
const LANTERNS = [
  [470, 112, 1.5, 1],
  [362, 66, 0.85, 0.9],
  [556, 46, 0.6, 0.75],
  [292, 158, 0.62, 0.75],
  [575, 186, 0.8, 0.85],
  [392, 196, 0.42, 0.6],
  [226, 62, 0.38, 0.5],
  [438, 20, 0.3, 0.45],
  [160, 176, 0.28, 0.4],
  [96, 34, 0.2, 0.3],
] as const;

/** Paper lanterns adrift, as decoration. */
export function Lanterns() {
  return (
    <svg class="lanterns" viewBox="0 0 600 240" preserveAspectRatio="xMaxYMid slice" aria-hidden="true">
      <defs>
        <radialGradient id="lantern-halo">
          <stop offset="0" stop-color="#ffb45a" stop-opacity="0.5" />
          <stop offset="0.45" stop-color="#f08a3c" stop-opacity="0.14" />
          <stop offset="1" stop-color="#f08a3c" stop-opacity="0" />
        </radialGradient>
        <radialGradient id="lantern-paper" cy="0.88" r="0.95">
          <stop offset="0" stop-color="#fff6d2" />
          <stop offset="0.4" stop-color="#fdbd5c" />
          <stop offset="1" stop-color="#c85a2a" />
        </radialGradient>
      </defs>
      {LANTERNS.map(([x, y, scale, opacity]) => (
        <g
          key={x}
          transform={`translate(${x} ${y}) scale(${scale}) rotate(${(x % 7) * 2 - 5})`}
          opacity={opacity}
        >
          <circle r="70" fill="url(#lantern-halo)" />
          <path
            d="M-12 24C-17 10-22-6-20-15-18-29 18-29 20-15 22-6 17 10 12 24z"
            fill="url(#lantern-paper)"
          />
          <path
            d="M-5 23C-8 6-11-14-6-25M5 23C8 6 11-14 6-25"
            fill="none"
            stroke="#a8441c"
            stroke-opacity="0.25"
            stroke-width="0.7"
          />
          <ellipse cy="24" rx="12" ry="2.6" fill="#fff8dc" stroke="#9a4a20" stroke-width="0.8" />
        </g>
      ))}
    </svg>
  );
}
