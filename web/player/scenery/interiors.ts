/** Places with a roof. The hour shows through their windows. */
import { flame, halo } from "./nature";
import { arch, below, blob, box, dome, line, oval, polygon, post, SHEET, spike } from "./shapes";
import { each, type Ink, type Sketch, steps } from "./sketch";

/** A floor whose joints run to the middle of the far wall. */
function floor(s: Sketch, ink: Ink, top: number, depth: number) {
  s.fill(ink, box(0, top, 1600, 900 - top), depth);
  const joints = each(steps(21), (step) => line(step * 80, top, 800 + (step - 10) * 190, 900));
  s.stroke("shadow", joints + line(0, top, 1600, top), 3, 0, 0.22);
}

function windows(s: Sketch, spots: number[], sill: number, wide: number, high: number, frame: Ink) {
  s.fill(
    frame,
    each(spots, (x) => arch(x, sill + 12, wide + 26, high + 25) + post(x, sill + 20, wide + 54, 16)),
    -42,
  );
  s.fill(
    "sky",
    each(spots, (x) => arch(x, sill, wide, high)),
    45,
  );
  s.fill(
    "horizon",
    each(spots, (x) => post(x, sill, wide, high * 0.5)),
    90,
  );
  s.fill(
    "horizon",
    each(spots, (x) => post(x, sill, wide, high * 0.25)),
    35,
  );
  s.fill(
    "star",
    each(spots, (x) =>
      each(steps(7), () => oval(x + wide * s.between(-0.4, 0.4), sill - high * s.between(0.3, 0.8), 2)),
    ),
  );
  const bars = each(
    spots,
    (x) => post(x, sill, 7, high) + each([0.36, 0.68], (up) => post(x, sill - high * up, wide, 6)),
  );
  s.fill(frame, bars, -42);
}

/** Shelves of bottles or books, in three colours. */
function shelves(
  s: Sketch,
  left: number,
  wide: number,
  levels: number[],
  thing: (x: number, y: number) => string,
) {
  const things = levels.flatMap((y) =>
    steps(Math.floor(wide / 26) - 1).map(
      (step) => [Math.floor(s.between(0, 3.6)), thing(left + 26 + step * 26, y)] as const,
    ),
  );
  for (const [group, ink] of (["accent", "leaf", "sand"] as const).entries()) {
    s.fill(
      ink,
      each(things, ([own, path]) => (own === group ? path : "")),
      -12,
    );
  }
  s.fill(
    "wood",
    each(levels, (y) => box(left, y, wide, 12)),
    -8,
  );
}

/** Darkens the sides and the top in steps. */
function gloom(s: Sketch) {
  for (const reach of [700, 820, 940]) {
    s.fill(
      "shadow",
      `${SHEET}M${800 - reach} 500a${reach} ${reach * 0.6} 0 0 0 ${reach * 2} 0a${reach} ${reach * 0.6} 0 0 0 ${-reach * 2} 0z`,
      0,
      0.13,
    );
  }
}

export function cave(s: Sketch) {
  s.fill("glow", SHEET, -42);
  const middle = s.between(700, 900);
  halo(s, "glow", [[middle, 520]], 260, 0.3);
  for (const ring of steps(5)) {
    const [across, up] = [210 + ring * 150, 130 + ring * 62];
    const rim = steps(27).map((step) => {
      const [turn, rough] = [(step / 26) * Math.PI, s.between(0.94, 1.06)];
      return [
        middle - Math.cos(turn) * across * rough,
        560 + ring * 30 - Math.sin(turn) ** 0.7 * (up + ring * 30) * rough,
      ] as const;
    });
    const foot = 590 + ring * ring * 12;
    const wall = polygon(
      0,
      900,
      0,
      0,
      1600,
      0,
      1600,
      900,
      middle + across,
      900,
      ...[...rim].reverse().flat(),
      middle - across,
      900,
    );
    const hanging = each(rim.slice(4, -4), ([x, y]) =>
      s.chance(0.7) ? spike(x, y - 26, 22 + ring * 8, -s.between(50, 85 + ring * 22)) : "",
    );
    const standing = each([-1, -0.88, -0.72, 0.75, 0.86, 1], (way) =>
      spike(middle + way * across, foot + 24, 34 + ring * 14, s.between(50, 100 + ring * 44)),
    );
    const rock = wall + hanging + standing + below(s.ridge(foot, 9, 400));
    s.fill("stone", rock, -8 - ring * 18);
    s.fill("glow", rock, 0, 0.3 - ring * 0.07);
    if (ring === 2) {
      s.fill("glow", oval(middle, 672, 270, 20), -25);
      s.stroke(
        "sun",
        each(steps(4), (step) =>
          line(middle - s.between(20, 120), 661 + step * 7, middle + s.between(20, 120), 661 + step * 7),
        ),
        2.5,
        0,
        0.4,
      );
    }
  }
  const clusters = [s.between(300, 420), s.between(1180, 1300)].map((x): [number, number] => [
    x,
    s.between(650, 700),
  ]);
  halo(s, "glow", clusters, 140, 0.06);
  let [crystals, facets] = ["", ""];
  for (const [x, y] of clusters) {
    for (const way of [-2, 2, -1, 1, 0]) {
      const high = s.between(90, 130) - Math.abs(way) * 26;
      const [base, tip] = [x + way * 13, x + way * 34];
      const half = [base, y + 60, tip, y + 60 - high, tip + 13 - way * 3, y + 84 - high, base + 11, y + 60];
      crystals +=
        polygon(...half) +
        polygon(base, y + 60, tip, y + 60 - high, tip - 13 - way * 3, y + 84 - high, base - 11, y + 60);
      facets += polygon(...half);
    }
  }
  s.fill("glow", crystals);
  s.fill("shadow", facets, 0, 0.28);
  s.fill(
    "stone",
    each(clusters, ([x, y]) => spike(x, 900, 900, 852 - y) + oval(x, y + 76, 90, 26)),
    -78,
  );
}

export function tavern(s: Sketch) {
  s.fill("sand", SHEET, -26);
  s.fill("wood", box(0, 520, 1600, 130), -26);
  s.fill(
    "wood",
    each(
      steps(6),
      (step) =>
        post(step * 320, 650, 30, 650) +
        polygon(
          step * 320 - 110,
          200,
          step * 320,
          310,
          step * 320 + 110,
          200,
          step * 320 + 80,
          200,
          step * 320,
          280,
          step * 320 - 80,
          200,
        ),
    ) +
      box(0, 170, 1600, 44) +
      box(0, 60, 1600, 50),
    -48,
  );
  floor(s, "wood", 640, -14);
  windows(s, [s.between(440, 500)], 480, 130, 180, "wood");
  s.fill("stone", post(800, 650, 270, 220) + polygon(700, 430, 725, 0, 875, 0, 900, 430), -22);
  s.fill(
    "shadow",
    each(steps(22), (step) => box(s.between(728, 830), 20 + step * 18, s.between(26, 44), 13)),
    0,
    0.16,
  );
  s.fill("wood", post(800, 446, 310, 22), -45);
  s.fill("shadow", arch(800, 650, 176, 176));
  halo(s, "lamp", [[800, 590]], 300, 0.07);
  s.fill(
    "lamp",
    each([-42, 0, 42], (way) => flame(800 + way, 650, s.between(150, 190) - Math.abs(way))),
    0,
    0.5,
  );
  s.fill(
    "lamp",
    each([-26, 2, 28], (way) => flame(800 + way, 650, s.between(90, 120) - Math.abs(way))),
  );
  s.fill("wood", post(800, 654, 136, 16), -60);
  shelves(s, 1000, 400, [370, 460], (x, y) => arch(x, y, 19, s.between(32, 46)) + post(x, y, 7, 60));
  s.fill("wood", box(1020, 560, 580, 170), -36);
  s.fill(
    "shadow",
    each(steps(5), (step) => box(1044 + step * 116, 590, 92, 116)),
    0,
    0.2,
  );
  const table = s.between(330, 420);
  s.fill("wood", box(996, 542, 604, 24) + oval(table, 622, 170, 22), 0);
  const stool = (x: number) =>
    oval(x, 690, 44, 11) + spike(x - 22, 690, 16, -110, -16) + spike(x + 22, 690, 16, -110, 16);
  s.fill(
    "wood",
    each([table - 200, table + 190, 1090, 1260, 1430], stool) +
      post(table, 780, 30, 138) +
      dome(table, 790, 80, 22),
    -58,
  );
  const mugs = [
    [table - 70, 622],
    [table + 80, 626],
    [s.between(1080, 1200), 543],
    [s.between(1260, 1400), 543],
  ] as const;
  s.fill(
    "metal",
    each(mugs, ([x, y]) => post(x, y, 28, 38) + box(x + 12, y - 30, 12, 20)),
  );
  s.fill(
    "snow",
    each(mugs, ([x, y]) => oval(x, y - 39, 17, 8)),
  );
  const lamps = [290, 610, 990, 1310].map((x): [number, number] => [x, s.between(270, 320)]);
  halo(s, "lamp", lamps, 110, 0.09);
  s.fill(
    "lamp",
    each(lamps, ([x, y]) => oval(x, y, 17, 22)),
  );
  s.fill(
    "shadow",
    each(lamps, ([x, y]) => post(x, y - 20, 3, y - 230) + dome(x, y - 14, 24, 16)),
  );
  gloom(s);
}

export function room(s: Sketch) {
  s.fill("accent", SHEET, -44);
  s.fill(
    "plaster",
    each(steps(27), (step) => box(step * 60, 0, 26, 540)),
    0,
    0.06,
  );
  s.fill("plaster", box(0, 540, 1600, 110) + box(0, 140, 1600, 16), -34);
  s.fill(
    "shadow",
    each(steps(14), (step) => box(14 + step * 116, 562, 92, 60)),
    0,
    0.13,
  );
  floor(s, "wood", 648, -14);
  const x = s.between(720, 860);
  windows(s, [x], 500, 210, 260, "wood");
  const curtains = each([-1, 1], (way) =>
    blob(
      x + way * 70,
      222,
      x + way * 70,
      222,
      x + way * 170,
      222,
      x + way * 170,
      222,
      x + way * 165,
      570,
      x + way * 165,
      570,
      x + way * 105,
      570,
      x + way * 105,
      570,
      x + way * 150,
      450,
      x + way * 85,
      380,
    ),
  );
  s.fill("sand", curtains, -14);
  s.fill("wood", post(x, 226, 380, 11) + box(230, 250, 260, 420), -52);
  shelves(s, 236, 248, [340, 430, 520, 610], (left, y) =>
    post(left, y, s.between(17, 25), s.between(48, 72)),
  );
  s.fill("accent", oval(x, 750, 340, 54), -16);
  s.stroke("sand", oval(x, 750, 300, 42) + oval(x, 750, 190, 24), 6, -10);
  s.fill(
    "sun",
    polygon(x - 100, 650, x + 100, 650, x + 60, 830, x - 280, 830),
    0,
    s.light === "night" ? 0.04 : 0.12,
  );
  const desk = s.between(1200, 1270);
  s.fill("wood", post(desk + 70, 400, 150, 116), -50);
  s.fill("plaster", post(desk + 70, 390, 130, 96), -8);
  s.fill("leaf", spike(desk + 48, 382, 72, 62) + spike(desk + 94, 382, 66, 42));
  halo(s, "lamp", [[desk - 80, 470]], 210, 0.08);
  s.fill(
    "wood",
    post(desk, 584, 330, 20) +
      post(desk, 624, 290, 42) +
      each([-134, 134], (way) => post(desk + way, 720, 18, 110)),
    -40,
  );
  s.fill("metal", post(desk - 80, 564, 8, 80) + dome(desk - 80, 564, 30, 16), -55);
  s.fill("lamp", polygon(desk - 108, 436, desk - 52, 436, desk - 30, 496, desk - 130, 496));
  s.fill("plaster", post(desk + 50, 564, 96, 12) + post(desk + 56, 550, 78, 12), -12);
  s.fill(
    "leaf",
    each(steps(7), (step) => flame(560 + (step - 3) * 15, 618 - (3 - Math.abs(step - 3)) * 14, 80)),
    -8,
  );
  s.fill("sand", polygon(520, 608, 600, 608, 588, 676, 532, 676), -30);
  gloom(s);
}

export function hall(s: Sketch) {
  s.fill("stone", SHEET, -14);
  windows(s, [800], 490, 120, 220, "stone");
  halo(s, "sun", [[800, 400]], 270, 0.06);
  floor(s, "stone", 600, -24);
  s.fill(
    "stone",
    each(steps(3), (step) => post(800, 580 + step * 14, 190 + step * 60, 12)) + post(800, 568, 100, 38),
    6,
  );
  s.fill("accent", polygon(755, 608, 845, 608, 1060, 900, 540, 900), -16);
  s.stroke("sand", line(762, 610, 566, 900) + line(838, 610, 1034, 900), 4);
  const [bannered, pointed] = [s.chance(0.75), s.between(0.55, 0.95)];
  for (const bay of steps(4)) {
    const scale = 1.46 ** bay;
    const [half, foot, spring, thick] = [185 * scale, 520 + 92 * scale, 400 - 30 * scale, 36 * scale];
    const top = spring - half * pointed;
    const vault = `M0 0H1600V${spring}H${800 + half}Q${800 + half} ${top + half * 0.2} 800 ${top}Q${800 - half} ${top + half * 0.2} ${800 - half} ${spring}H0z`;
    const spots = [800 - half - thick / 2, 800 + half + thick / 2];
    const pillars = each(
      spots,
      (x) =>
        post(x, foot, thick, foot - spring + 2) +
        post(x, foot, thick * 1.4, thick * 0.5) +
        post(x, spring + thick * 0.3, thick * 1.4, thick * 0.35),
    );
    s.fill("stone", vault + pillars, -28 - bay * 13);
    s.fill(
      "sun",
      each(spots, (x) =>
        post(
          x + Math.sign(800 - x) * thick * 0.36,
          foot - thick * 0.5,
          thick * 0.2,
          foot - spring - thick * 0.8,
        ),
      ),
      0,
      0.14,
    );
    if (bay === 2 && bannered) {
      const [wide, hem] = [thick * 0.42, spring + s.between(170, 220)];
      s.fill(
        "accent",
        each(spots, (x) =>
          polygon(x - wide, spring + 24, x + wide, spring + 24, x + wide, hem, x, hem - 26, x - wide, hem),
        ),
      );
      s.fill(
        "sand",
        each(spots, (x) => spike(x, spring + 95, 32, 26) + spike(x, spring + 95, 32, -26)),
      );
    }
    if (bay === 1 || bay === 2) {
      const fires = [-1, 1].map((way): [number, number] => [800 + way * half * 0.78, foot - 62 * scale]);
      halo(s, "lamp", fires, 56 * scale, 0.09);
      s.fill(
        "lamp",
        each(fires, ([x, y]) => flame(x, y + 13 * scale, 34 * scale)),
      );
      s.fill(
        "shadow",
        each(
          fires,
          ([x, y]) =>
            spike(x, y + 10 * scale, 30 * scale, -16 * scale) + spike(x, foot, 14 * scale, 50 * scale),
        ),
      );
    }
  }
}

export function corridor(s: Sketch) {
  const [middle, cut] = [s.between(740, 860), s.between(0.25, 0.5)];
  /** The corners of the passage's eight-sided section, at a distance. */
  const section = (size: number) =>
    [-1, -1 + cut, -1 + cut * 0.7, -1, 1 - cut * 0.7, -1, 1, -1 + cut, 1, 0.7, 0.8, 1, -0.8, 1, -1, 0.7].map(
      (share, index) => (index % 2 ? 460 + share * size * 0.74 : middle + share * size),
    );
  const onWall = (way: number, near: number, far: number, top: number, foot: number) =>
    polygon(
      middle + way * near,
      460 + top * near,
      middle + way * far,
      460 + top * far,
      middle + way * far,
      460 + foot * far,
      middle + way * near,
      460 + foot * near,
    );
  s.fill("metal", SHEET, -72);
  for (const bay of steps(5)) {
    const size = 900 / 1.46 ** bay;
    const [near, far] = [size * 0.91, size / 1.46];
    s.fill("metal", polygon(...section(size)), -58 + bay * 11);
    s.fill("metal", polygon(...section(near)), -34 + bay * 9);
    const across = (half: number, y: number, from = near, to = far) =>
      polygon(
        middle - half * from,
        460 + y * from,
        middle + half * from,
        460 + y * from,
        middle + half * to,
        460 + y * to,
        middle - half * to,
        460 + y * to,
      );
    s.fill("shadow", across(0.8, 0.74) + across(1 - cut * 0.7, -0.74), 0, 0.35);
    const ports = s.chance(0.6) ? [bay % 2 ? 1 : -1] : [-1, 1];
    s.fill(
      "shadow",
      each([-1, 1], (way) => onWall(way, near * 0.97, far * 1.04, -0.28, 0.16)),
      0,
      0.45,
    );
    s.fill(
      "shadow",
      each(ports, (way) => onWall(way, near * 0.95, far * 1.07, -0.25, 0.13)),
    );
    s.fill(
      "sun",
      each(ports, (way) =>
        each(steps(12), () => {
          const at = s.between(far * 1.09, near * 0.93);
          return oval(middle + way * at, 460 + s.between(-0.23, 0.11) * at, s.between(1, 2.4));
        }),
      ),
    );
    const screens = each([-1, 1], (way) =>
      ports.includes(way)
        ? ""
        : each(steps(4), (step) =>
            onWall(way, near * 0.93, far * s.between(1.08, 1.2), -0.21 + step * 0.085, -0.18 + step * 0.085),
          ),
    );
    s.fill("glow", screens + each([-1, 1], (way) => onWall(way, near, far, 0.44, 0.465)));
    s.fill("glow", each([-1, 1], (way) => onWall(way, near, far, 0.37, 0.52)) + across(0.26, 0.74), 0, 0.16);
    s.fill("sun", across(0.22, -0.74, near * 0.94, far * 1.1), 0, 0.9);
  }
  s.fill("metal", polygon(...section(136)), -44);
  s.fill("metal", polygon(...section(104)), 4);
  s.fill("accent", post(middle, 500, 208, 18));
  s.stroke("shadow", line(middle, 384, middle, 536), 4, 0, 0.6);
  s.fill(
    "glow",
    each([-36, 36], (way) => post(middle + way, 456, 26, 44)),
  );
  halo(s, "glow", [[middle, 460]], 330, 0.045);
}
