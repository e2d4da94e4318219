/** Draws weather. A particle's place is a function of its number and the time, so nothing is kept between frames. */
import type { AtmosphereView } from "../../generated/protocol";

export type Effect = AtmosphereView["effects"][number];

interface Kind {
  /** How many there are to a million pixels. */
  density: number;
  /** Red, green and blue. These are lights in a picture, so they are the same in both themes. */
  colour: string;
  opacity: number;
  /** Pixels a second, for the nearest. */
  velocity: [across: number, down: number];
  /** Of a speck, or the length of a streak. */
  size: number;
  streak?: boolean;
  /** How far it wanders from its line. */
  sway?: number;
  /** How fast it brightens and dims. */
  flicker?: number;
  /** The share of a speck's radius that is solid. */
  core?: number;
}

const KINDS: Record<Effect, Kind> = {
  rain: { density: 420, colour: "214 226 240", opacity: 0.5, velocity: [-110, 820], size: 24, streak: true },
  storm: {
    density: 760,
    colour: "214 226 240",
    opacity: 0.55,
    velocity: [-480, 1100],
    size: 38,
    streak: true,
  },
  snow: {
    density: 380,
    colour: "255 255 255",
    opacity: 0.95,
    velocity: [-12, 62],
    size: 10,
    sway: 22,
    core: 0.45,
  },
  fog: { density: 16, colour: "226 230 232", opacity: 0.4, velocity: [16, 0], size: 620, sway: 30 },
  embers: {
    density: 130,
    colour: "255 150 50",
    opacity: 1,
    velocity: [14, -58],
    size: 9,
    sway: 26,
    flicker: 5,
    core: 0.3,
  },
  dust: {
    density: 170,
    colour: "255 238 200",
    opacity: 0.75,
    velocity: [7, 4],
    size: 7,
    sway: 18,
    flicker: 0.8,
    core: 0.2,
  },
};
const MOST = 600;
const SPRITE = 64;
/** For each particle: where it starts across and down, how near it is, and its phase. */
const SEEDS = Array.from(
  { length: MOST },
  () => [Math.random(), Math.random(), Math.random(), Math.random()] as const,
);
const sprites = new Map<Kind, HTMLCanvasElement>();

export function paint(pen: CanvasRenderingContext2D, effects: Effect[], seconds: number) {
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  for (const effect of effects) scatter(pen, KINDS[effect], seconds);
}

function scatter(pen: CanvasRenderingContext2D, kind: Kind, seconds: number) {
  const { velocity, size, sway = 0, flicker } = kind;
  // They wrap round out of sight.
  const margin = size / 2 + sway;
  const [width, height] = [pen.canvas.width + 2 * margin, pen.canvas.height + 2 * margin];
  const wrap = (at: number, span: number) => (((at % span) + span) % span) - margin;
  const slope = size / Math.hypot(...velocity);
  pen.beginPath();
  for (const [across, down, depth, phase] of SEEDS.slice(0, (kind.density * width * height) / 1e6)) {
    const near = 0.4 + 0.6 * depth;
    const drift = seconds * (0.3 + phase * 0.6) + phase * 40;
    const x = wrap(across * width + velocity[0] * near * seconds, width) + Math.sin(drift) * sway;
    const y = wrap(down * height + velocity[1] * near * seconds, height) + (Math.cos(drift * 0.7) * sway) / 3;
    if (kind.streak) {
      pen.moveTo(x, y);
      pen.lineTo(x - velocity[0] * slope * near, y - velocity[1] * slope * near);
    } else {
      const glow = flicker ? 0.65 + 0.35 * Math.sin(seconds * flicker * (0.5 + phase) + phase * 90) : 1;
      pen.globalAlpha = kind.opacity * glow * (0.5 + near / 2);
      pen.drawImage(sprite(kind), x - (size * near) / 2, y - (size * near) / 2, size * near, size * near);
    }
  }
  pen.globalAlpha = kind.opacity;
  pen.strokeStyle = `rgb(${kind.colour})`;
  pen.stroke();
}

/** A soft disc, drawn once. */
function sprite(kind: Kind): HTMLCanvasElement {
  const known = sprites.get(kind);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width: SPRITE, height: SPRITE });
  const pen = canvas.getContext("2d");
  if (pen) {
    const middle = SPRITE / 2;
    const fade = pen.createRadialGradient(middle, middle, middle * (kind.core ?? 0), middle, middle, middle);
    fade.addColorStop(0, `rgb(${kind.colour})`);
    fade.addColorStop(0.45, `rgb(${kind.colour} / 40%)`);
    fade.addColorStop(1, `rgb(${kind.colour} / 0%)`);
    pen.fillStyle = fade;
    pen.fillRect(0, 0, SPRITE, SPRITE);
  }
  sprites.set(kind, canvas);
  return canvas;
}
