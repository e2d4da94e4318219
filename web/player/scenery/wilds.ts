/** Open country. */
import {
  banks,
  birds,
  fireflies,
  fog,
  halo,
  hill,
  peaks,
  pine,
  pines,
  rocks,
  sky,
  stars,
  trail,
  trees,
  tufts,
  water,
} from "./nature";
import { below, bend, blade, box, dome, line, oval, polygon, post, SHEET, spike } from "./shapes";
import { each, type Sketch, steps } from "./sketch";

/** Spots on both sides that leave the middle open. */
const flanks = (s: Sketch, gap: number, reach: number) => [
  ...s.row(gap, 0, reach),
  ...s.row(gap, 1600 - reach),
];

export function forest(s: Sketch) {
  const sun = sky(s, 0);
  const grow = s.chance(0.5) ? pines : trees;
  pines(s, s.row(34), hill(s, "leaf", 520, 30, 68), 110, 68);
  pines(s, s.row(62), hill(s, "leaf", 570, 20, 46), 170, 46);
  const floor = hill(s, "grass", 610, 10, 8);
  trail(s, 800, floor(800), 210, -8);
  grow(s, flanks(s, 105, 540), (x) => floor(x) + 14, 300, 18);
  const beams = each([-420, -170, 130, 400], (way) => polygon(sun, 60, sun + way, 760, sun + way + 110, 760));
  s.fill("sun", beams, 0, 0.07);
  grow(s, flanks(s, 190, 370), () => 710, 520, -14);
  const bank = banks(s, "leaf", 680, -42);
  const trunks = each([s.between(40, 130), s.between(270, 340), s.between(1260, 1340), 1530], (x) => {
    const [wide, lean] = [s.between(22, 36), s.between(-30, 30)];
    const limb = spike(x + lean / 2, s.between(300, 380), wide, 260, x < 800 ? 170 : -170);
    return polygon(x - wide, 900, x + lean - wide / 2, 0, x + lean + wide / 2, 0, x + wide, 900) + limb;
  });
  s.fill("wood", trunks, -55);
  for (const [drop, depth] of [
    [50, -25],
    [0, -52],
  ] as const) {
    const canopy = each(s.row(44), (x) => {
      const y = drop + 10 + Math.abs(x - 800) * 0.24 + s.between(-25, 25);
      return oval(x, y, s.between(40, 66)) + box(x - 45, 0, 90, y);
    });
    s.fill("leaf", canopy, depth);
  }
  const ferns = each(flanks(s, 90, 480), (x) =>
    each(steps(7), (step) => blade(x, bank(x) + 20, 13, 120 - Math.abs(step - 3) * 18, (step - 3) * 30)),
  );
  s.fill("leaf", ferns, -42);
  fireflies(s, 480, 720);
}

export function meadow(s: Sketch) {
  sky(s, 4);
  birds(s);
  hill(s, "leaf", 490, 40, 66, 1100);
  const far = hill(s, "grass", 535, 34, 42, 1300);
  trees(s, s.row(230), far, 56, 40);
  const middle = hill(s, "grass", 590, 36, 14, 1700);
  trees(s, [s.between(300, 420), s.between(1180, 1300), s.between(1400, 1500)], middle, 270, 0);
  hill(s, "grass", 665, 22, -10, 1500);
  s.fill("leaf", tufts(s, 60, 680, 880), 0, 0.8);
  for (const ink of ["snow", "accent", "sand"] as const) {
    const flowers = s.scatter(70, 640, 880, (x, y, near) => oval(x, y, 3 + near * 6));
    s.fill(ink, flowers);
  }
  banks(s, "leaf", 800, -30);
  fireflies(s, 540, 720);
}

export function road(s: Sketch) {
  sky(s);
  peaks(s, 530, 150, 62);
  const far = hill(s, "grass", 525, 12, 40);
  trees(s, flanks(s, 130, 560), far, 60, 38);
  hill(s, "grass", 580, 22, 14, 1300);
  hill(s, "grass", 690, 26, -10, 1600);
  trail(s, 800, far(800), 330);
  const poplars = steps(4).map(
    (step) => [590 - step * 60 - step * step * 16, 590 + step * 34, 60 + step * 42] as const,
  );
  s.fill(
    "wood",
    each(poplars, ([x, y, high]) => post(x, y + 6, high / 11, high)),
    -30,
  );
  s.fill(
    "leaf",
    each(poplars, ([x, y, high]) => oval(x, y - high * 1.2, high * 0.27, high)),
    -8,
  );
  s.fill(
    "shadow",
    each(poplars, ([x, y, high]) => oval(x + high * 0.1, y - high * 1.1, high * 0.15, high * 0.8)),
    0,
    0.18,
  );
  const x = s.between(1230, 1300);
  const fence = each(steps(5), (step) => post(x + 70 + step * 75, 725 + step * 12, 13, 76 + step * 6));
  s.fill("wood", fence + polygon(x, 660, 1600, 700, 1600, 714, x, 670) + post(x, 730, 18, 290), -30);
  const arm = (y: number, way: number) =>
    polygon(
      x - way * 30,
      y,
      x + way * 90,
      y,
      x + way * 116,
      y + 20,
      x + way * 90,
      y + 40,
      x - way * 30,
      y + 40,
    );
  s.fill("accent", arm(462, -1) + arm(516, 1), -10);
  s.fill("leaf", tufts(s, 16, 740, 890), -20);
  banks(s, "leaf", 770, -38);
}

export function mountain(s: Sketch) {
  sky(s);
  peaks(s, 600, 270, 52, 0.3);
  peaks(s, 680, 400, 14, 0.32);
  fog(s, 560, 640);
  birds(s);
  pines(s, s.row(30), hill(s, "leaf", 670, 30, 34), 70, 34);
  pines(s, s.row(44), hill(s, "leaf", 750, 24, 4), 110, 4);
  const bank = banks(s, "stone", 650, -48);
  rocks(s, flanks(s, 210, 480), bank, 70, -38);
  pines(s, flanks(s, 150, 290), bank, 300, -48);
}

export function lake(s: Sketch) {
  const sun = sky(s);
  // Low hills, since this also stands for rivers, canals and ponds.
  hill(s, "leaf", 480, 30, 62, 1100);
  const wooded = each(flanks(s, 24, 560), (x) =>
    pine(x, 532, s.between(0.6, 1) * (24 + Math.abs(x - 800) / 8)),
  );
  s.fill("leaf", wooded + box(0, 522, 1600, 20), 30);
  water(s, 534, sun);
  s.fill(
    "leaf",
    each(flanks(s, 24, 520), (x) => spike(x, 534, 44, -s.between(20, Math.abs(x - 800) / 9))),
    0,
    0.25,
  );
  const x = s.between(620, 1000);
  s.fill("wood", polygon(x - 62, 606, x + 66, 602, x + 42, 628, x - 44, 628), -25);
  s.fill("accent", polygon(x - 64, 602, x + 70, 597, x + 62, 608, x - 58, 611));
  s.fill("shadow", oval(x, 634, 58, 5), 0, 0.2);
  const bank = banks(s, "leaf", 650, -34);
  trees(s, [s.between(60, 140), s.between(250, 320), s.between(1350, 1480)], bank, 400, -18);
  const rushes = each(flanks(s, 16, 520), (x) =>
    blade(x, bank(x) + 14, 7, s.between(40, 110), s.between(-30, 30)),
  );
  s.fill("leaf", rushes, -34);
}

export function shore(s: Sketch) {
  const sun = sky(s, 4);
  birds(s);
  s.fill("stone", dome(s.between(300, 560), 502, 170, 34), 62);
  water(s, 500, sun, -6);
  const sail = s.between(380, 700);
  s.fill("snow", spike(sail, 520, 34, 58, 12) + spike(sail + 32, 520, 22, 44, -10));
  s.fill("wood", polygon(sail - 20, 523, sail + 48, 523, sail + 38, 533, sail - 12, 533), -20);
  const [x, top] = [s.between(1130, 1230), s.between(390, 440)];
  const cliff = [x - 110, 590, x - 70, 520, x - 44, 505, x - 24, top, 1600, top - 50, 1600, 620];
  s.fill("stone", polygon(...cliff), 6);
  s.fill(
    "shadow",
    each(s.row(110, x + 30), (left) =>
      polygon(left, top, left + 34, top + 90, left + 14, 596, left - 40, 594),
    ),
    0,
    0.14,
  );
  s.fill(
    "grass",
    polygon(x - 34, top + 12, x - 22, top - 8, 1600, top - 66, 1600, top - 18, x + 160, top + 10),
  );
  if (s.chance(0.6)) {
    const tower = x + 80;
    if (s.light !== "day") halo(s, "lamp", [[tower, top - 146]], 80);
    s.fill(
      "snow",
      polygon(tower - 26, top - 6, tower - 16, top - 132, tower + 16, top - 132, tower + 26, top - 6),
    );
    s.fill("lamp", post(tower, top - 132, 24, 26));
    s.fill(
      "accent",
      spike(tower, top - 157, 42, 26) + post(tower, top - 126, 46, 8) + post(tower, top - 58, 42, 26),
    );
  } else trees(s, s.row(130, x + 70), () => top - 20, 150, 6);
  const tide = s.ridge(650, 26, 1100);
  const lace = s.ridge(0, 6, 130);
  s.fill(
    "snow",
    below((at) => tide(at) - 44 + lace(at + 40)),
    0,
    0.25,
  );
  s.fill(
    "snow",
    below((at) => tide(at) - 16 + lace(at)),
  );
  s.fill("sand", below(tide), -14);
  s.fill(
    "sand",
    below((at) => tide(at) + 30),
  );
  s.fill(
    "stone",
    s.scatter(30, 720, 880, (left, y, near) => oval(left, y, 4 + near * 7, 3 + near * 3)),
    0,
    0.6,
  );
  rocks(s, s.row(110, 80, 360), () => s.between(650, 730), 110, -30);
}

function bareTree(s: Sketch, x: number, y: number, length: number, angle = 0, forks = 4): string {
  const [endX, endY] = [x + Math.sin(angle) * length, y - Math.cos(angle) * length];
  const [foot, tip] = [forks * forks * 0.8 + 2, (forks - 1) ** 2 * 0.8 + 1.5];
  const limb = polygon(x - foot, y + 3, endX - tip, endY, endX + tip, endY, x + foot, y + 3);
  const fork = (way: number) =>
    bareTree(
      s,
      endX,
      endY,
      length * s.between(0.55, 0.78),
      angle * 0.6 + way * s.between(0.3, 0.85),
      forks - 1,
    );
  return forks ? limb + each([-1, 1], fork) : limb;
}

export function marsh(s: Sketch) {
  const sun = sky(s, 2);
  s.fill(
    "leaf",
    each(s.row(50), (x) => dome(x, 545, 50, s.between(20, 64))),
    60,
  );
  water(s, 540, sun, 8);
  s.fill("leaf", box(0, 540, 1600, 360), 0, 0.35);
  s.fill(
    "leaf",
    each(s.row(330), (x) => bareTree(s, x, 560, s.between(45, 70), 0, 3)),
    40,
  );
  s.fill(
    "leaf",
    s.scatter(14, 560, 660, (x, y, near) => dome(x, y, 60 + near * 90, 8 + near * 10)),
    14,
  );
  s.fill("leaf", tufts(s, 30, 565, 660, 34), 6);
  fog(s, 520, 640);
  s.fill(
    "leaf",
    each(
      [s.between(330, 430), s.between(1180, 1280)],
      (x) => bareTree(s, x, 680, 150) + dome(x, 700, 170, 40),
    ),
    -50,
  );
  s.fill(
    "grass",
    s.scatter(24, 680, 860, (x, y, near) => oval(x, y, 22 + near * 26, 6 + near * 6)),
    -14,
  );
  const reeds = each(flanks(s, 17, 400), (x) => {
    const high = s.between(0.5, 1) * Math.abs(x - 800) * 0.62 + 40;
    const head = s.chance(0.4) ? post(x, 900, 4, high + 80) + oval(x, 860 - high, 8, 32) : "";
    return blade(x, 900, 14, high, s.between(-70, 70)) + head;
  });
  s.fill("leaf", reeds, -52);
  fireflies(s, 480, 720);
}

export function desert(s: Sketch) {
  sky(s, 0);
  const mesas = each(s.row(520), (x) => {
    const [half, top] = [s.between(50, 130), s.between(370, 460)];
    const side = (way: number) => [
      [x + way * half, top],
      [x + way * (half + 18), 490],
      [x + way * (half + 130), 570],
    ];
    return polygon(...side(-1).reverse().flat(), ...side(1).flat());
  });
  s.fill("wood", mesas, 48);
  hill(s, "sand", 545, 10, 40);
  for (const [foot, high, depth] of [
    [610, 90, 18],
    [700, 140, 0],
    [850, 190, -12],
  ] as const) {
    let [lit, shade] = ["", ""];
    for (const x of s.row(high * 5.5)) {
      const [top, wide] = [foot - high * s.between(0.7, 1), high * 4];
      const lee = `Q${x + wide * 0.4} ${foot - high * 0.15} ${x + wide} ${foot}`;
      lit += `M${x - wide} ${foot}Q${x - wide * 0.45} ${top + high * 0.4} ${x} ${top}${lee}z`;
      shade += `M${x} ${top}${lee}H${x - wide * 0.1}C${x + wide * 0.3} ${foot - high * 0.3} ${x - wide * 0.1} ${top + high * 0.35} ${x} ${top}z`;
    }
    s.fill("sand", lit + box(0, foot - 1, 1600, 900), depth);
    s.fill("wood", shade, depth, 0.45);
  }
  const cacti = each([s.between(280, 380), s.between(1220, 1330)], (x) => {
    const [high, y] = [s.between(150, 240), s.between(700, 750)];
    const arm = (way: number, up: number) =>
      bend(x, y - up, x + way * 52, y - up + 8, x + way * 48, y - up - 62);
    return line(x, y, x, y - high) + arm(-1, high * 0.4) + arm(1, high * 0.56);
  });
  s.stroke("leaf", cacti, 27, -22);
  s.fill("wood", tufts(s, 9, 740, 880, 36), -25);
}

export function snow(s: Sketch) {
  sky(s, 2);
  const curtain = s.ridge(290, 60, 1200);
  if (s.light === "night") {
    for (const high of [40, 90, 150]) {
      const edge = steps(41).map((step) => [step * 40, curtain(step * 40)] as const);
      s.fill("glow", polygon(...edge.flat(), ...edge.reverse().flatMap(([x, y]) => [x, y - high])), 0, 0.13);
    }
  }
  peaks(s, 570, 240, 40, 0.48, "metal");
  pines(s, flanks(s, 36, 560), hill(s, "snow", 570, 16, 34), 70, 46);
  const drift = hill(s, "snow", 630, 28, 8, 1300);
  s.fill(
    "water",
    below((x) => drift(x) + 46 + 30 * Math.sin(x / 170)),
    0,
    0.16,
  );
  const near = hill(s, "snow", 720, 30, 0, 1700);
  const firs = flanks(s, 135, 380).map((x) => [x, near(x) + 10, s.between(240, 430)] as const);
  s.fill(
    "snow",
    each(firs, ([x, y, high]) => pine(x - 2, y - 12, high * 1.02)),
    6,
  );
  s.fill(
    "leaf",
    each(firs, ([x, y, high]) => pine(x + 4, y, high * 0.97)),
    -26,
  );
  s.fill(
    "snow",
    s.scatter(90, 100, 800, (x, y) => oval(x, y, s.between(2, 4.5))),
    0,
    0.8,
  );
}

export function space(s: Sketch) {
  s.fill("sky", SHEET);
  const drift = s.ridge(300, 110, 2300);
  for (const size of [190, 120, 60]) {
    s.fill(
      "glow",
      each(s.row(size * 0.9), (x) => oval(x, drift(x), size * 1.5, size * s.between(0.7, 1))),
      0,
      0.06,
    );
  }
  s.fill("sun", stars(s, 620, 220), 0, 0.85);
  const [x, y, size] = [s.between(950, 1200), s.between(340, 390), s.between(105, 140)];
  halo(s, "glow", [[x, y]], size * 2.3, 0.05);
  const ring = (sweep: number) =>
    `M${x - size * 1.9} ${y + size * 0.5}A${size * 1.965} ${size * 0.4} -14.7 0 ${sweep} ${x + size * 1.9} ${y - size * 0.5}`;
  const ringed = s.chance(0.65);
  if (ringed) s.stroke("sand", ring(1), 14, -20);
  s.fill("accent", oval(x, y, size));
  s.fill(
    "sand",
    each([-0.55, -0.15, 0.4], (up) =>
      oval(x, y + up * size, size * Math.sqrt(1 - up * up) * 0.96, size * s.between(0.04, 0.1)),
    ),
    0,
    0.4,
  );
  s.fill(
    "shadow",
    `M${x} ${y - size}a${size} ${size} 0 0 1 0 ${size * 2}a${size * 0.5} ${size} 0 0 0 0 ${-size * 2}z`,
    0,
    0.4,
  );
  if (ringed) s.stroke("sand", ring(0), 14);
  s.fill("plaster", oval(s.between(320, 600), s.between(270, 360), 26));
  peaks(s, 610, 130, 34);
  hill(s, "stone", 610, 12, 4);
  const craters = steps(9).map((step) => [s.between(0, 1600), 640 + step * 24, 44 + step * 11] as const);
  s.fill(
    "plaster",
    each(craters, ([left, top, wide]) => oval(left, top + 3, wide + 10, wide / 5.5)),
    -30,
  );
  s.fill(
    "stone",
    each(craters, ([left, top, wide]) => oval(left, top, wide, wide / 7)),
    -40,
  );
  rocks(s, flanks(s, 170, 330), banks(s, "stone", 730, -58), 120, -50);
}

/** For a place that nothing else suits, so it shows as little as can be. */
export function mist(s: Sketch) {
  sky(s, 0);
  for (const step of steps(6)) {
    const ridge = s.ridge(450 + step * 62, 44 - step * 2, 900 + step * 160);
    s.fill("metal", below(ridge), 78 - step * 26);
    s.fill("accent", below(ridge), 60 - step * 22, 0.25);
    s.fill("cloud", below(s.ridge(505 + step * 62, 14, 700)), 0, 0.16);
  }
  fog(s, 440, 700, 0.14);
  fireflies(s, 400, 760);
}
