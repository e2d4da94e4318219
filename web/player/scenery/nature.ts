/** What the outdoor drawings share: sky, hills, water and plants. */
import {
  below,
  bend,
  blade,
  blob,
  box,
  dome,
  HEIGHT,
  line,
  oval,
  polygon,
  post,
  type Ridge,
  spike,
  WIDTH,
} from "./shapes";
import { each, type Ink, type Sketch, steps } from "./sketch";

const SUN_HEIGHT = { dawn: 380, day: 285, dusk: 365, night: 290 };

export function halo(s: Sketch, ink: Ink, spots: [x: number, y: number][], reach: number, strength = 0.11) {
  for (const share of [1, 0.7, 0.45]) {
    const rings = each(spots, ([x, y]) => oval(x, y, reach * share));
    s.fill(ink, rings, 0, strength);
  }
}

export function stars(s: Sketch, foot: number, count = 110): string {
  return s.scatter(count, 0, foot, (x, y) => oval(x, y, s.between(1, 2.8)));
}

/** Gives the x of the sun or moon. */
export function sky(s: Sketch, clouds = 3): number {
  for (const band of steps(12)) {
    const top = band ? 30 + band * 42 : -30;
    const path = below((x) => top + 12 * Math.sin((x / WIDTH) * 2 * Math.PI), band < 11 ? top + 130 : HEIGHT);
    if (band < 8) s.fill("sky", path, band * 14);
    else s.fill("horizon", path, (11 - band) * 25);
  }
  s.fill("star", stars(s, 430));
  const [x, y] = [s.between(520, 1080), SUN_HEIGHT[s.light]];
  halo(s, "sun", [[x, y]], 170);
  s.fill("sun", oval(x, y, 48));
  if (s.light === "night") s.fill("shadow", oval(x - 14, y - 10, 10) + oval(x + 16, y + 14, 7), 0, 0.1);
  const puffs = each(steps(clouds), (step) => {
    const [left, foot] = [((step + s.between(0.15, 0.85)) * WIDTH) / clouds, s.between(190, 350)];
    const size = s.between(30, 52);
    return (
      dome(left, foot, size * 2.9, size * 0.45) +
      dome(left - size * 1.1, foot, size * 0.9) +
      dome(left, foot, size * 1.1, size * 1.4) +
      dome(left + size * 1.2, foot, size * 0.8)
    );
  });
  s.fill("cloud", puffs, 0, 0.8);
  return x;
}

export function hill(s: Sketch, ink: Ink, y: number, swell: number, depth: number, length?: number): Ridge {
  const ridge = s.ridge(y, swell, length);
  s.fill(ink, below(ridge), depth);
  return ridge;
}

/** Each peak has a lit face and a shaded one. `cap` is the share of its height that is under snow. */
export function peaks(s: Sketch, foot: number, tallest: number, depth: number, cap = 0, ink: Ink = "stone") {
  const all = s.row(tallest * 1.15).map((x) => ({ x, high: tallest * s.between(0.6, 1) }));
  for (const rank of [0, 1]) {
    let [rock, snow, shade] = ["", "", ""];
    for (const { x, high } of all.filter((_, index) => index % 2 === rank)) {
      const at = (...shares: number[]) =>
        polygon(...shares.map((share, index) => (index % 2 ? foot - high + share * high : x + share * high)));
      const [wide, jog] = [s.between(1.05, 1.35), s.between(0.04, 0.13)];
      const right = [0.5 * wide, 0.5, 0.6 * wide, 0.53, 1.1 * wide, 1];
      rock += at(-1.15 * wide, 1, -0.68 * wide, 0.56, -0.55 * wide, 0.55, 0, 0, ...right);
      shade += at(0, 0, ...right, 0.25, 1, -jog, 0.66, jog, 0.44, -jog / 2, 0.22);
      const edge = [1, 1, 0.5, 0.8, 0.3, 1.25, -0.1, 0.85, -0.5, 1.2, -0.6, 0.85, -1, 1];
      snow += at(0, 0, ...edge.map((share, index) => share * cap * (index % 2 ? 1 : wide)));
    }
    const far = depth + (rank ? 0 : 10);
    s.fill(ink, rock + box(0, foot - 1, WIDTH, HEIGHT), far);
    if (cap) s.fill("snow", snow, far / 2);
    s.fill("shadow", shade, 0, 0.26 - far / 450);
  }
}

export function pine(x: number, foot: number, high: number): string {
  const tiers = high < 110 ? 3 : high < 300 ? 5 : 8;
  const boughs = each(steps(tiers), (tier) => {
    const down = (tier + 1.6) / (tiers + 0.6);
    return spike(x, foot - high * (1 - down * 0.88), high * 0.42 * down, (high * 1.4) / (tiers + 0.6));
  });
  return boughs + post(x, foot + 12, high * 0.04, high * 0.3);
}

export function pines(s: Sketch, spots: number[], ridge: Ridge, high: number, depth: number) {
  const wood = each(spots, (x) => pine(x, ridge(x) + 4, high * s.between(0.65, 1.15)));
  s.fill("leaf", wood, depth);
}

export function trees(s: Sketch, spots: number[], ridge: Ridge, tallest: number, depth: number) {
  let [trunks, crowns, lights] = ["", "", ""];
  for (const x of spots) {
    const [foot, high] = [ridge(x) + 10, tallest * s.between(0.75, 1.1)];
    trunks +=
      spike(x, foot, high * 0.085, high * 0.9) +
      spike(x, foot - high * 0.2, high * 0.04, high * 0.3, high * 0.2);
    crowns += oval(x, foot - high * 0.66, high * 0.26);
    for (const step of steps(8)) {
      const [across, up] = [Math.cos(step * 0.785), Math.sin(step * 0.785)];
      const [left, top] = [x + across * high * 0.26, foot - high * (0.64 + up * 0.2)];
      const size = high * s.between(0.11, 0.17);
      crowns += oval(left, top, size);
      if (up - across > 0.3) lights += oval(left, top - size * 0.15, size * 0.72, size * 0.6);
    }
  }
  s.fill("wood", trunks, depth - 15);
  s.fill("leaf", crowns, depth);
  s.fill("grass", lights, depth, 0.35);
}

export function tufts(s: Sketch, count: number, top: number, foot: number, high = 46): string {
  return s.scatter(count, top, foot, (x, y, near) => {
    const size = high * (0.4 + near);
    return each([-1, -0.3, 0.4, 1], (way) =>
      blade(x + way * 5, y, 5, size * s.between(0.6, 1), way * size * 0.45),
    );
  });
}

export function rocks(s: Sketch, spots: number[], ridge: Ridge, largest: number, depth: number) {
  let [lit, shade] = ["", ""];
  for (const x of spots) {
    const [y, size] = [ridge(x) + 18, largest * s.between(0.45, 1)];
    const [topX, topY] = [x + size * s.between(-0.1, 0.2), y - size];
    const side = [topX, topY, x + size * 0.7, y - size * 0.62, x + size, y];
    lit += polygon(x - size, y, x - size * 0.7, y - size * 0.7, ...side);
    shade += polygon(...side, x + size * 0.25, y);
  }
  s.fill("stone", lit, depth);
  s.fill("shadow", shade, 0, 0.22);
}

/** From `top` to the foot of the sheet, with the sun's track at `sun`. */
export function water(s: Sketch, top: number, sun: number, depth = 0) {
  for (const band of steps(6)) {
    s.fill("water", box(0, top + band * band * 9, WIDTH, HEIGHT), depth + 55 - band * 14);
  }
  const ripples = s.scatter(60, top + 10, 860, (x, y, near) => line(x, y, x + 20 + near * 90, y));
  s.stroke("horizon", ripples, 2.5, 0, 0.35);
  const track = each(steps(16), (step) => {
    const [x, y, half] = [sun + s.between(-18, 18), top + 8 + step * 13, s.between(10, 34 + step * 4)];
    return line(x - half, y, x + half, y);
  });
  s.stroke("sun", track, 4, 0, 0.6);
}

/** A way that winds from the horizon to the foot of the sheet. */
export function trail(s: Sketch, x: number, top: number, wide: number, depth = 0) {
  const sway = s.between(130, 220);
  const edge = (side: number) =>
    steps(31).map((step) => {
      const near = step / 30;
      const middle = x + Math.sin(near * 7) * sway * (0.25 + near * 0.75);
      return [middle + side * (5 + wide * near * near), top + (HEIGHT - top) * near ** 1.7];
    });
  s.fill("sand", polygon(...edge(-1).flat(), ...edge(1).reverse().flat()), depth);
}

export function fog(s: Sketch, top: number, foot: number, opacity = 0.22) {
  for (const _ of steps(2)) {
    const banks = s.scatter(5, top, foot, (x, y) => oval(x, y, s.between(220, 420), s.between(10, 22)));
    s.fill("cloud", banks, 0, opacity);
  }
}

export function birds(s: Sketch) {
  const [left, top] = [s.between(350, 1100), s.between(250, 320)];
  const flock = each(steps(4), (step) => {
    const [x, y] = [left + step * 48, top + s.between(-30, 30)];
    return bend(x - 14, y - 4, x - 6, y - 10, x, y) + bend(x, y, x + 6, y - 10, x + 14, y - 5);
  });
  if (s.light !== "night") s.stroke("shadow", flock, 3, 0, 0.55);
}

/** Seen only as the light goes. */
export function fireflies(s: Sketch, top: number, foot: number) {
  const sparks = s.scatter(26, top, foot, (x, y) => oval(x, y, s.between(2, 4)));
  if (s.light === "night" || s.light === "dusk") s.fill("lamp", sparks, 0, 0.85);
}

/** Dark banks in the two lower corners, which frame the rest. Gives their top edge. */
export function banks(s: Sketch, ink: Ink, top: number, depth: number): Ridge {
  const rough = s.ridge(0, 10, 300);
  const ridge: Ridge = (x) => top + (880 - top) * Math.sin((x / WIDTH) * Math.PI) ** 2 + rough(x);
  s.fill(ink, below(ridge), depth);
  return ridge;
}

export function flame(x: number, foot: number, high: number): string {
  const top = [x + high * 0.06, foot - high];
  return blob(...top, ...top, x + high * 0.42, foot, x - high * 0.42, foot);
}
