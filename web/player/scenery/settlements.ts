/** Places that people have built, seen from outside. */
import { banks, birds, fog, halo, hill, peaks, rocks, sky, trail, trees, tufts } from "./nature";
import { arch, bend, box, line, oval, polygon, post, spike } from "./shapes";
import { each, type Sketch, steps } from "./sketch";

type Plot = [x: number, foot: number, wide: number, high: number];

/** Gabled houses, none of which may overlap. */
function houses(s: Sketch, plots: Plot[], depth: number) {
  let [walls, roofs, beams, lit, dark] = ["", "", "", "", ""];
  for (const [x, foot, wide, high] of plots) {
    const [eaves, pitch, half] = [foot - high, wide * s.between(0.45, 0.65), wide / 2];
    walls +=
      post(x, foot + 14, wide, high + 14) +
      spike(x, eaves + 1, wide, pitch) +
      post(x + half * 0.55, eaves, wide * 0.11, pitch * 0.95);
    roofs += polygon(
      x - half * 1.22,
      eaves + wide * 0.06,
      x,
      eaves - pitch * 1.22,
      x + half * 1.22,
      eaves + wide * 0.06,
      x + half * 0.95,
      eaves + wide * 0.08,
      x,
      eaves - pitch * 0.8,
      x - half * 0.95,
      eaves + wide * 0.08,
    );
    const floors = Math.max(1, Math.round(high / (wide * 0.5)));
    const storey = high / floors;
    lit += oval(x, eaves - pitch * 0.3, wide * 0.06);
    for (const floor of steps(floors)) {
      const y = foot - floor * storey;
      beams += post(x, y - storey + wide * 0.03, wide, wide * 0.03);
      for (const way of [-1, 1]) {
        const pane = arch(x + way * wide * 0.24, y - storey * 0.28, wide * 0.17, storey * 0.48);
        if (floor === 0 && way < 0)
          beams += arch(x - wide * 0.22, foot + 12, wide * 0.22, storey * 0.75 + 12);
        else if (s.chance(0.7)) lit += pane;
        else dark += pane;
      }
    }
    beams += each([-0.97, 0.97], (way) => post(x + way * half, foot + 14, wide * 0.03, high + 14));
  }
  s.fill("plaster", walls, depth);
  s.fill("wood", beams, depth - 18);
  s.fill("metal", dark, depth - 40);
  s.fill("window", lit, Math.max(depth, 0));
  s.fill("accent", roofs, depth - 14);
}

function streetLamps(s: Sketch, spots: number[], foot: number, high: number) {
  const heads = spots.map((x): [number, number] => [x, foot - high - 18]);
  if (s.light !== "day") halo(s, "lamp", heads, 100, 0.09);
  s.fill(
    "lamp",
    each(heads, ([x, y]) => polygon(x - 16, y - 18, x + 16, y - 18, x + 10, y + 18, x - 10, y + 18)),
  );
  s.fill(
    "metal",
    each(heads, ([x, y]) => post(x, foot, 8, high) + post(x, foot, 20, 44) + spike(x, y - 17, 46, 22)),
    -68,
  );
}

export function village(s: Sketch) {
  sky(s);
  birds(s);
  hill(s, "leaf", 480, 40, 64, 1200);
  const far = hill(s, "grass", 535, 20, 36, 1400);
  const mill = s.between(900, 1020);
  const hub = far(mill) - 105;
  s.fill(
    "plaster",
    polygon(
      mill - 30,
      hub + 115,
      mill - 16,
      hub - 6,
      mill,
      hub - 22,
      mill + 16,
      hub - 6,
      mill + 30,
      hub + 115,
    ),
    18,
  );
  const turn = s.between(0.3, 1.2);
  const sails = each(steps(4), (step) => {
    const tip = (more: number, reach: number) => [
      mill + Math.cos(turn + step * 1.571 + more) * reach,
      hub + Math.sin(turn + step * 1.571 + more) * reach,
    ];
    return polygon(mill, hub, ...tip(0, 88), ...tip(0.24, 90), ...tip(0.7, 26));
  });
  s.fill("wood", sails, 18);
  trees(s, [...s.row(120, 0, 640), ...s.row(120, 1140)], far, 110, 32);
  const green = hill(s, "grass", 590, 10, 10);
  trail(s, 780, green(780), 260);
  houses(
    s,
    [480, 640, 1130].map((x) => [x + s.between(-20, 20), green(x) + 6, 96, 58]),
    14,
  );
  trees(s, [s.between(90, 170), s.between(1440, 1520)], () => 670, 380, -10);
  houses(
    s,
    [330, 1290].map((x) => [x + s.between(-30, 30), 670, s.between(180, 215), s.between(110, 170)]),
    -4,
  );
  s.fill(
    "leaf",
    each([...s.row(46, 130, 230), ...s.row(46, 1370, 1500)], (x) => oval(x, 680, 40, s.between(22, 38))),
    -18,
  );
  const pales = each([...steps(13), ...steps(13).map((step) => 40 - step)], (step) =>
    arch(step * 40, 790, 15, 84),
  );
  s.fill("wood", pales + box(0, 735, 490, 10) + box(1110, 735, 490, 10), -24);
  banks(s, "leaf", 770, -36);
}

export function town(s: Sketch) {
  sky(s);
  birds(s);
  s.fill(
    "stone",
    each(s.row(60), (x) => post(x, 640, 70, s.between(120, 150)) + spike(x, 525, 76, s.between(50, 90))),
    62,
  );
  const keep = s.between(700, 900);
  const towers = [-150, -70, 20, 130].map(
    (way, index) => [keep + way, s.between(190, 240) + (index === 2 ? 70 : 0)] as const,
  );
  s.fill(
    "stone",
    each(towers, ([x, high]) => post(x, 620, 50, high) + post(x, 636 - high, 62, 16)) +
      post(keep, 620, 320, 150) +
      each(steps(12), (step) => post(keep - 148 + step * 27, 472, 15, 14)),
    34,
  );
  s.fill(
    "accent",
    each(towers, ([x, high]) => spike(x, 621 - high, 70, 74)),
    30,
  );
  s.fill(
    "window",
    each(towers, ([x, high]) => arch(x, 680 - high, 12, 28)),
    20,
  );
  houses(
    s,
    steps(15).map((step) => [50 + step * 108, 625, 98, s.between(60, 110)]),
    22,
  );
  s.fill("stone", box(0, 632, 1600, 270), -4);
  s.fill(
    "shadow",
    s.scatter(150, 645, 890, (x, y, near) => oval(x, y, 10 + near * 20, 3 + near * 6)),
    0,
    0.13,
  );
  const side = (x: number, foot: number, wide: number, high: number): Plot[] =>
    [x, 1600 - x].map((left) => [left, foot, wide, high * s.between(0.85, 1.15)]);
  houses(s, side(430, 660, 150, 210), 4);
  houses(s, side(260, 700, 200, 320), -12);
  houses(s, side(50, 750, 240, 430), -30);
  const sag = (share: number) => [360 + share * 880, 350 + 240 * share * (1 - share)] as const;
  if (s.chance(0.5)) {
    s.stroke("wood", bend(360, 350, 800, 470, 1240, 350), 2.5, -40);
    for (const [first, ink] of (["accent", "sand"] as const).entries()) {
      s.fill(
        ink,
        each(steps(10), (step) => spike(...sag((step * 2 + first + 0.5) / 20), 24, -30)),
      );
    }
  }
  streetLamps(s, [545, 1055], 730, 190);
}

export function city(s: Sketch) {
  sky(s, 2);
  const ranks = [
    [70, 250, 64],
    [105, 280, 36],
    [160, 520, -24],
  ] as const;
  for (const [gap, tallest, depth] of ranks) {
    let [blocks, sides, panes, signs] = ["", "", "", ""];
    const near = depth < 0;
    for (const x of steps(Math.ceil(1600 / gap) + 1).map((step) => step * gap)) {
      if (near && Math.abs(x - 800) < 300) continue;
      const [wide, high] = [gap * s.between(0.74, 0.96), tallest * s.between(0.5, 1) + 50];
      const top = 660 - high;
      blocks += post(x, 680, wide, high + 20) + post(x, top, wide * s.between(0.3, 0.7), s.between(6, 30));
      if (s.chance(0.35)) blocks += spike(x, top, 8, 90);
      sides += box(x + wide * 0.32, top, wide * 0.18, high + 20);
      if (near && s.chance(0.6))
        signs += box(x - wide / 2 - 8, s.between(440, 520), 20, 90) + post(x, 632, wide * 0.7, 10);
      for (const floor of steps(depth > 50 ? 0 : Math.floor((high - 50) / (gap * 0.2)))) {
        panes += each([-0.36, -0.14, 0.08], (way) =>
          s.chance(0.55) ? box(x + way * wide, top + 16 + floor * gap * 0.2, wide * 0.15, gap * 0.09) : "",
        );
      }
    }
    s.fill("metal", blocks, depth);
    s.fill("shadow", sides, 0, near ? 0.25 : 0.08);
    s.fill("window", panes, Math.max(depth, 0), 0.85);
    s.fill("glow", signs);
  }
  s.fill("metal", box(0, 660, 1600, 240), -38);
  s.fill("metal", polygon(740, 660, 860, 660, 1500, 900, 100, 900), -58);
  s.fill(
    "sand",
    each(steps(5), (step) => post(800, 676 + step * step * 13, 4 + step * 3, 7 + step * 8)),
  );
  streetLamps(s, [610, 990], 690, 110);
  streetLamps(s, [370, 1230], 780, 240);
}

export function ruin(s: Sketch) {
  sky(s);
  birds(s);
  peaks(s, 560, 130, 76);
  const far = hill(s, "grass", 570, 16, 34);
  const broken = (x: number, foot: number, wide: number, high: number) =>
    polygon(
      x - wide / 2,
      foot,
      ...steps(5).flatMap((step) => [x + (step / 4 - 0.5) * wide, foot - high + s.between(0, wide * 0.55)]),
      x + wide / 2,
      foot,
    );
  s.fill(
    "stone",
    each(s.row(210), (x) => broken(x, far(x) + 12, s.between(30, 80), s.between(70, 170))),
    42,
  );
  fog(s, 550, 600);
  hill(s, "grass", 640, 10, 0);
  const gate = s.between(660, 940);
  const voussoirs = each(steps(s.chance(0.7) ? 9 : 3), (step) => {
    const corner = (turn: number, reach: number) => [
      gate - Math.cos(turn * 0.349) * reach,
      450 - Math.sin(turn * 0.349) * reach,
    ];
    return polygon(
      ...corner(step + 0.03, 96),
      ...corner(step + 0.03, 150),
      ...corner(step + 0.97, 150),
      ...corner(step + 0.97, 96),
    );
  });
  const piers =
    post(gate - 123, 660, 54, 208) +
    post(gate + 123, 660, 54, 208) +
    broken(gate - 205, 660, 120, 190) +
    broken(gate + 195, 660, 100, 120);
  s.fill("stone", voussoirs + piers + post(gate, 672, 540, 22) + post(gate, 692, 620, 22), -8);
  const joints = each(steps(6), (step) =>
    each([-123, 123], (way) => line(gate + way - 26, 480 + step * 30, gate + way + 26, 480 + step * 30)),
  );
  s.stroke(
    "shadow",
    joints + line(gate - 268, 672, gate + 268, 672) + line(gate - 268, 651, gate + 268, 651),
    3,
    0,
    0.22,
  );
  const columns = [120, 320, 1280, 1480].map((x) => [x + s.between(-30, 30), s.between(260, 560)] as const);
  s.fill(
    "stone",
    each(
      columns,
      ([x, high]) =>
        broken(x, 750, 76, high) + post(x, 770, 108, 36) + (high > 430 ? post(x, 795 - high, 116, 46) : ""),
    ),
    -16,
  );
  s.stroke(
    "shadow",
    each(columns, ([x, high]) => each([-20, 2, 24], (way) => line(x + way, 728, x + way, 806 - high))),
    7,
    0,
    0.2,
  );
  const ivy = each([...columns, [gate - 125, 400] as const], ([x, high]) =>
    each(steps(26), (step) =>
      oval(
        x + Math.sin(step / 3) * 30 + s.between(-12, 12),
        670 - (step / 26) * (high - 160),
        s.between(6, 12),
      ),
    ),
  );
  s.fill("leaf", ivy, -8);
  rocks(s, s.row(260), () => s.between(710, 770), 50, -14);
  s.fill("leaf", tufts(s, 36, 700, 880), -10);
  banks(s, "leaf", 760, -40);
}
