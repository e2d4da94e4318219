/** Ambient sounds made from noise. Their loops have unrelated lengths, so that the whole does not repeat. */
import { between, drive, type Rack } from "./rack";

/** Each is a list of chains, and each chain runs from a source to the output. */
type Preset = (rack: Rack) => AudioNode[][];

const rain: Preset = (rack) => {
  const noise = rack.noise(4.3);
  return [
    [
      noise,
      rack.filter("highpass", 700),
      rack.filter("lowpass", 7500),
      rack.gain(rack.wander(0.38, 0.56, 4)),
    ],
    // The drumming on roofs, which is most of what gets through a wall.
    [noise, rack.filter("bandpass", 260), rack.gain(0.4)],
    [rack.patter(3.7, 260, 0.0007), rack.filter("bandpass", 3200, 0.5), rack.gain(0.34)],
    [rack.patter(6.1, 9, 0.005, [700, 2600]), rack.gain(0.1)],
  ];
};

const wind: Preset = (rack) => {
  const noise = rack.noise(5.3);
  const gust = rack.wander(0.2, 1, 2.8);
  const rising = (scale: number) => gust.connect(rack.gain(scale));
  return [
    [noise, rack.filter("bandpass", rising(620), 1.1), rack.gain(rising(1.5))],
    [
      noise,
      rack.filter("bandpass", rack.wander(560, 1150, 2.1), 16),
      rack.gain(gust),
      rack.gain(rising(1.5)),
    ],
    [noise, rack.filter("lowpass", 130), rack.gain(0.35)],
  ];
};

const sea: Preset = (rack) => {
  const noise = rack.noise(5.9);
  const waves = (seconds: number, pan: number) => {
    // Each wave builds, breaks, and takes longer to drain than it took to come.
    const heights = Array.from({ length: 11 }, () => between(0.6, 1));
    const swell = rack.curve(
      heights.flatMap((height) => [0.12, 0.3 * height, height, 0.55 * height, 0.25 * height]),
      seconds / 5,
    );
    const brightness = swell.connect(rack.gain(3400));
    return [noise, rack.filter("lowpass", brightness, 0), rack.gain(swell), rack.gain(0.5), place(rack, pan)];
  };
  return [waves(8.3, -0.35), waves(11.1, 0.35), [noise, rack.filter("lowpass", 220), rack.gain(0.22)]];
};

const fire: Preset = (rack) => {
  const noise = rack.noise(4.7);
  return [
    [noise, rack.filter("lowpass", 190), rack.gain(rack.wander(0.4, 0.85, 0.23))],
    [noise, rack.filter("highpass", 2800), rack.gain(rack.wander(0.01, 0.09, 0.4))],
    [rack.patter(5.1, 34, 0.0009), rack.filter("highpass", 1300), rack.gain(rack.wander(0.15, 0.6, 0.9))],
    [rack.patter(8.9, 2.2, 0.005), rack.filter("bandpass", 1100, 1.2), rack.gain(1.1)],
  ];
};

/** Voices too far off to follow: a buzz with a rise and fall, shaped by two moving vowel resonances. */
const crowd: Preset = (rack) => {
  const distance = rack.filter("lowpass", 1300);
  const voices = [98, 116, 141, 178, 199, 224].flatMap((pitch) => {
    const throat = new OscillatorNode(rack.context, { type: "sawtooth" });
    drive(throat.frequency, rack.wander(pitch * 0.84, pitch * 1.22, between(0.18, 0.3)));
    rack.start(throat);
    const syllables = Array.from({ length: 60 }, () => [between(0.25, 1), between(0, 0.2)]).flat();
    const mouth = rack.gain(rack.curve(syllables, between(0.09, 0.13)));
    const phrases = Array.from({ length: 23 }, () => (Math.random() < 0.3 ? 0 : between(0.08, 0.2)));
    return [
      [throat, rack.filter("bandpass", rack.wander(320, 800, 0.16), 3), mouth],
      [throat, rack.filter("bandpass", rack.wander(950, 2100, 0.19), 5), mouth],
      [mouth, rack.gain(rack.curve(phrases, 0.9)), place(rack, between(-0.8, 0.8)), distance],
    ];
  });
  for (const chain of voices) join(chain);
  const walls = new ConvolverNode(rack.context, { buffer: echo(rack.context, 0.7) });
  return [
    [distance, rack.gain(0.6)],
    [distance, walls, rack.gain(3.6)],
    [rack.noise(4.1), rack.filter("bandpass", rack.wander(380, 620, 0.7), 1.2), rack.gain(0.42)],
  ];
};

/** Still air, as in a quiet room. It is also what the sparser sounds are heard against. */
const hush: Preset = (rack) => [
  [rack.noise(4.9), rack.filter("lowpass", rack.wander(220, 420, 5)), rack.gain(rack.wander(0.1, 0.2, 4))],
];

/** A whistle whose pitch and loudness follow two curves. */
function whistle(rack: Rack, pitch: number | AudioNode, ...levels: (number | AudioNode)[]): AudioNode[] {
  const tone = new OscillatorNode(rack.context);
  drive(tone.frequency, pitch);
  return [rack.start(tone), ...levels.map((level) => rack.gain(level)), place(rack, between(-0.8, 0.8))];
}

const silence = (length: number) => Array<number>(Math.round(length)).fill(0);

const birds: Preset = (rack) => [
  ...hush(rack),
  [rack.noise(5.7), rack.filter("bandpass", 2400), rack.gain(rack.wander(0.01, 0.06, 3))],
  ...[2300, 3100, 4000].map((pitch) => {
    const phrase = () => Array.from({ length: between(3, 8) }, () => [between(0.01, 0.05), 0]).flat();
    const song = Array.from({ length: 7 }, () => [...silence(between(35, 130)), ...phrase()]).flat();
    return whistle(rack, rack.wander(pitch * 0.8, pitch * 1.25, 0.06), rack.curve(song, 0.065));
  }),
];

const crickets: Preset = (rack) => [
  ...hush(rack),
  ...[3900, 4350, 4700].map((pitch) => {
    const chirps = Array.from({ length: 9 }, () => [1, 0, 1, 0, 1, ...silence(between(14, 22))]).flat();
    return whistle(rack, pitch, rack.curve(chirps, 0.022), rack.wander(0.002, 0.016, 3));
  }),
];

const water: Preset = (rack) => {
  const noise = rack.noise(5.1);
  return [
    [noise, rack.filter("bandpass", rack.wander(350, 800, 0.7), 1.4), rack.gain(rack.wander(0.15, 0.6, 1.1))],
    [rack.patter(6.7, 46, 0.011, [380, 1300]), rack.gain(rack.wander(0.03, 0.11, 1.3))],
  ];
};

const drips: Preset = (rack) => {
  const drops = rack.patter(11.3, 2.2, 0.014, [750, 1900]);
  const walls = new ConvolverNode(rack.context, { buffer: echo(rack.context, 1.8) });
  return [...hush(rack), [drops, rack.gain(0.16)], [drops, walls, rack.gain(0.9)]];
};

const traffic: Preset = (rack) => {
  const noise = rack.noise(5.5);
  const lane = (seconds: number, pan: number) => {
    const passing = rack.wander(0.05, 1, seconds);
    const pitch = passing.connect(rack.gain(900));
    return [noise, rack.filter("bandpass", pitch), rack.gain(passing), rack.gain(0.36), place(rack, pan)];
  };
  return [lane(2.3, -0.5), lane(3.1, 0.5), [noise, rack.filter("lowpass", 140), rack.gain(0.4)]];
};

/** Engines somewhere below: a low note, with overtones a little out of tune so that they beat. */
const hum: Preset = (rack) => [
  ...hush(rack),
  ...[58, 116, 116.7, 175, 233].map((pitch) => whistle(rack, pitch, 2.4 / pitch)),
];

const PRESETS = new Map(
  Object.entries({ rain, wind, sea, fire, crowd, birds, crickets, water, drips, traffic, hum, hush }),
);

/** Starts a preset playing into `output`. */
export function synthesise(name: string, rack: Rack, output: AudioNode) {
  for (const chain of PRESETS.get(name)?.(rack) ?? []) join([...chain, output]);
}

function join(chain: AudioNode[]) {
  chain.reduce((from, to) => from.connect(to));
}

function place(rack: Rack, pan: number): AudioNode {
  return new StereoPannerNode(rack.context, { pan });
}

/** What a room does to a click. */
function echo({ sampleRate }: BaseAudioContext, seconds: number): AudioBuffer {
  const length = Math.floor(seconds * sampleRate);
  const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate });
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    samples.set(samples.map((_, at) => between(-1, 1) * (1 - at / length) ** 3));
  }
  return buffer;
}
